#include "zip_file.hpp"

#include "ochimono/core/text.hpp"

#include <zip.h>

#include <tuple>
#include <utility>

namespace ochimono::store {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;

ZipSource source_of(std::string_view bytes) {
    return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
}

// Null if it is no zip.
ZipHandle open_zip(const ZipSource& source, int flags) {
    ZipHandle opened(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
    if (opened) {
        zip_source_keep(source.get()); // The zip has taken the caller's share.
    }
    return opened;
}

class NewZip {
  public:
    NewZip() { require(zip_ != nullptr); }

    /// Takes the source over, and gives the file's number.
    zip_int64_t add(const std::string& name, ZipSource input) {
        const zip_int64_t index = zip_file_add(zip_.get(), name.c_str(), input.get(), ZIP_FL_ENC_GUESS);
        require(index >= 0);
        std::ignore = input.release();
        return index;
    }

    std::string close() {
        require(zip_close(zip_.get()) == 0);
        std::ignore = zip_.release(); // Closing has freed it.
        zip_stat_t made{};
        require(zip_source_stat(output_.get(), &made) == 0 && zip_source_open(output_.get()) == 0);
        std::string bytes(made.size, '\0');
        require(zip_source_read(output_.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
        return bytes;
    }

    [[nodiscard]] zip_t* get() const { return zip_.get(); }

  private:
    static void require(bool done) {
        if (!done) {
            throw std::runtime_error("the zip could not be made");
        }
    }

    ZipSource output_ = source_of({});
    ZipHandle zip_ = open_zip(output_, ZIP_TRUNCATE);
};

// The function that takes this one's place is missing from the libzip of Debian 12.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
ZipSource still_compressed(zip_t* to, zip_t* from, std::uint64_t index) {
    return {zip_source_zip(to, from, index, 0, 0, -1), zip_source_free};
}
#pragma GCC diagnostic pop

} // namespace

ZipReader::ZipReader(std::string bytes)
    : bytes_(std::move(bytes)), zip_(open_zip(source_of(bytes_), ZIP_RDONLY)) {
    if (!zip_) {
        throw BadInput("it is not a zip, or is damaged or cut short");
    }
}

std::vector<ZipReader::Entry> ZipReader::entries() const {
    std::vector<Entry> all;
    for (zip_stat_t entry{}; zip_stat_index(zip_.get(), all.size(), ZIP_FL_ENC_GUESS, &entry) == 0;) {
        all.push_back({entry.name, entry.size, entry.index});
    }
    return all;
}

std::string ZipReader::read(const Entry& entry) const {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip_.get(), entry.index, 0),
                                                                 zip_fclose);
    if (!file) {
        throw BadInput("cannot be unpacked, since it has a password or is packed in an unusual way");
    }
    std::string content(entry.size, '\0');
    char beyond = 0; // The checksum is compared only at the end.
    if (zip_fread(file.get(), content.data(), content.size()) != std::ssize(content) ||
        zip_fread(file.get(), &beyond, 1) != 0) {
        throw BadInput("it is damaged in the zip");
    }
    return content;
}

std::string zip_of(const std::vector<ZippedFile>& files) {
    constexpr zip_uint32_t level = 3; // The usual 9 takes many times as long, to save a fifth.
    NewZip made;
    for (const auto& [name, content] : files) {
        zip_set_file_compression(made.get(), made.add(name, source_of(content)), ZIP_CM_DEFLATE, level);
    }
    return made.close();
}

void ZipWriter::add(ZippedFile file) {
    constexpr std::size_t bytes_a_part = 32'768;
    waiting_bytes_ += file.content.size();
    waiting_.push_back(std::move(file));
    if (waiting_bytes_ >= bytes_a_part) {
        close_part();
    }
}

void ZipWriter::close_part() {
    if (!waiting_.empty()) {
        parts_.emplace_back(zip_of(std::exchange(waiting_, {})));
        waiting_bytes_ = 0;
    }
}

Work<std::string> ZipWriter::close() {
    close_part();
    NewZip whole;
    for (const ZipReader& part : parts_) {
        for (const ZipReader::Entry& entry : part.entries()) {
            whole.add(entry.name, still_compressed(whole.get(), part.zip_.get(), entry.index));
        }
        co_await EndOfSlice{};
    }
    co_return whole.close();
}

} // namespace ochimono::store
