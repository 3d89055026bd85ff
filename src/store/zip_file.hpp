#pragma once

#include "ochimono/core/work.hpp"

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <vector>

struct zip;

namespace ochimono::store {

using ZipHandle = std::unique_ptr<::zip, void (*)(::zip*)>;

/// A zip in memory, which may be anyone's. Every fault is a `BadInput`.
class ZipReader {
  public:
    struct Entry {
        std::string name; ///< Valid UTF-8, but any path at all.
        std::uint64_t size;
        std::uint64_t index;
    };

    explicit ZipReader(std::string bytes);
    ZipReader(const ZipReader&) = delete;
    ZipReader& operator=(const ZipReader&) = delete;

    [[nodiscard]] std::vector<Entry> entries() const;

    /// Unpacks no more than the size that the entry claims.
    [[nodiscard]] std::string read(const Entry& entry) const;

  private:
    friend class ZipWriter;

    std::string bytes_;
    ZipHandle zip_;
};

struct ZippedFile {
    std::string name;
    std::string content;
};

/// The bytes of a zip that holds these files.
std::string zip_of(const std::vector<ZippedFile>& files);

/// Makes a large zip a little at a time. The library compresses only as it closes a zip, so the files go into
/// many small ones, which are joined at the end without compressing them again.
class ZipWriter {
  public:
    void add(ZippedFile file);
    [[nodiscard]] bool empty() const { return waiting_.empty() && parts_.empty(); }

    /// The zip's bytes.
    Work<std::string> close();

  private:
    void close_part();

    std::vector<ZippedFile> waiting_;
    std::size_t waiting_bytes_ = 0;
    std::deque<ZipReader> parts_;
};

} // namespace ochimono::store
