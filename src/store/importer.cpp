#include "ochimono/store/importer.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/os/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ochimono::store {
namespace {

Work<ImportedGame> import_source(Records* records, ImportSource source, OwnNames names) {
    std::string text =
        source.text ? std::move(*source.text) : os::read_file(source.path, imports::largest_file);
    try {
        co_return co_await import_game(records, std::move(text), std::move(names));
    } catch (const std::runtime_error& error) {
        throw BadInput(source.path + ": " + error.what());
    }
}

} // namespace

ImportKind import_kind(const std::string& path) {
    if (os::is_folder(path)) {
        return ImportKind::folder;
    }
    const std::string name = lower_case(path);
    std::string start = os::start_of_file(path, 64);
    if (name.ends_with(".zip") || start.starts_with("PK\3\4")) {
        return ImportKind::zip;
    }
    // Jstris has no kind of file, so its codes are kept under any name.
    std::erase_if(start, [](unsigned char byte) { return byte <= ' ' || byte > '~'; });
    const bool is_jstris = imports::is_jstris_code(start) || start.starts_with(R"({"c":{)");
    return is_jstris || name.ends_with(".ttr") || name.ends_with(".ttrm") ? ImportKind::game
                                                                          : ImportKind::unknown;
}

// A folder stays a step only if it has no replays.
Work<std::vector<Importer::Step>> Importer::plan(std::vector<ImportSource> sources) {
    std::vector<Step> steps;
    for (ImportSource& source : sources) {
        const ImportKind kind = source.text ? ImportKind::game : import_kind(source.path);
        const std::size_t earlier = steps.size();
        const auto inside =
            kind == ImportKind::folder ? os::paths_in(source.path) : std::vector<std::string>();
        for (const std::string& path : inside) {
            if (import_kind(path) == ImportKind::game) {
                steps.push_back({{path}});
            }
            co_await EndOfSlice{};
        }
        if (steps.size() == earlier) {
            steps.push_back({std::move(source), kind});
        }
        co_await EndOfSlice{};
    }
    co_return steps;
}

template <class Value, class Take>
void Importer::await(const os::Answer<Value>& answer, const Take& take) {
    job_ = Job{[answer] { return answer.ready(); }, [answer] { return answer.percent(); },
               [this, answer, take] {
                   try {
                       take(*answer.wait());
                   } catch (const std::runtime_error& error) {
                       report_.refused.emplace_back(error.what());
                   }
                   if (!job_) {
                       start_next_file();
                   }
               }};
}

Importer::Importer(PlayerFiles& files, std::vector<ImportSource> sources, ButtonNamer namer)
    : files_(&files), namer_(std::move(namer)) {
    await(files.documents().executor->start(plan(std::move(sources))),
          [this](const std::vector<Step>& steps) { steps_ = steps; });
}

bool Importer::update() {
    if (job_ && job_->is_ready()) {
        std::exchange(job_, std::nullopt)->wait_and_take();
    }
    return !job_;
}

int Importer::percent() const {
    return steps_.empty() ? 0
                          : static_cast<int>((100 * done_ + (job_ ? job_->percent() : 0)) / steps_.size());
}

void Importer::finish() {
    while (job_) {
        std::exchange(job_, std::nullopt)->wait_and_take();
    }
}

void Importer::stop() {
    job_.reset();
    if (std::exchange(zip_is_open_, false)) {
        files_->reload();
    }
}

void Importer::start_next_file() {
    zip_is_open_ = false;
    for (; started_ < steps_.size() && steps_[started_].kind == ImportKind::folder; ++started_) {
        report_.refused.push_back(steps_[started_].source.path + ": it holds no replay of TETR.IO or Jstris");
    }
    done_ = started_;
    if (done_ == steps_.size()) {
        return;
    }
    const Step& step = steps_[started_++];
    if (step.kind == ImportKind::zip) {
        zip_is_open_ = true;
        await(import_data(*files_, step.source.path, namer_),
              [this](const TransferReport& zip) { take_zip(zip); });
    } else {
        await(files_->games().start(import_source, step.source, own_names(files_->choices())),
              [this, file = step.source.path](const ImportedGame& imported) { take_game(imported, file); });
    }
}

void Importer::take_game(ImportedGame imported, const std::string& file) {
    for (const std::string& cause : imported.left_out) {
        report_.refused.push_back(fmt::format("{}: {}", file, cause));
    }
    imported.file = file;
    report_.games.push_back(std::move(imported));
}

void Importer::take_zip(const TransferReport& zip) {
    TransferReport& sum = report_.zips ? *report_.zips : report_.zips.emplace();
    sum.games += zip.games;
    sum.games_played_further += zip.games_played_further;
    std::ranges::copy(zip.files, std::back_inserter(sum.files));
    std::ranges::copy(zip.left_out, std::back_inserter(sum.left_out));
    zip_is_open_ = false;
    files_->reload();
    // The other machine may have known the player by another name, or by none.
    if (const OwnNames names = own_names(files_->choices()); !names.empty()) {
        await(files_->games().start(reseat_games, names), [this](const std::vector<std::string>& faults) {
            std::ranges::copy(faults, std::back_inserter(report_.zips->left_out));
        });
    }
}

} // namespace ochimono::store
