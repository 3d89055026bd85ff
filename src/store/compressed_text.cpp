#include "ochimono/store/compressed_text.hpp"

#include <zlib.h>

#include <algorithm>
#include <new>

namespace ochimono::store {
namespace {

// With buffers of the right size, nothing else can go wrong.
void require_memory(int zlib_status) {
    if (zlib_status != Z_OK) {
        throw std::bad_alloc();
    }
}

} // namespace

void CompressedText::append(std::string_view text) {
    while (end_.size() + text.size() >= block_size) {
        const std::size_t room = block_size - end_.size();
        end_ += text.substr(0, room);
        text.remove_prefix(room);
        uLongf length = compressBound(block_size);
        std::vector<unsigned char> block(length);
        require_memory(
            compress(block.data(), &length, reinterpret_cast<const Bytef*>(end_.data()), block_size));
        blocks_.emplace_back(block.data(), block.data() + length);
        end_.clear();
    }
    end_ += text;
}

std::string CompressedText::read(std::size_t offset) const {
    const std::size_t first = std::min(offset / block_size, blocks_.size());
    std::string text((blocks_.size() - first) * block_size, '\0');
    for (std::size_t block = first; block < blocks_.size(); ++block) {
        uLongf length = block_size;
        require_memory(uncompress(reinterpret_cast<Bytef*>(&text[(block - first) * block_size]), &length,
                                  blocks_[block].data(), blocks_[block].size()));
    }
    text += end_;
    text.erase(0, offset - first * block_size);
    return text;
}

} // namespace ochimono::store
