#include "base/stream.h"

#include <algorithm>
#include <vector>

namespace cirno {

// A string that grew by doubling would hold the text twice at its last copy. Blocks that are freed
// as they are joined need one block more than the text.
std::string read_up_to(const ByteSource& source, std::size_t limit) {
  constexpr std::size_t kBlockBytes = 1 << 20;
  std::vector<std::string> blocks(1);
  std::size_t total = 0;
  for (std::size_t got = 1; got != 0 && total <= limit; total += got) {
    if (blocks.back().size() + kTransferBytes > kBlockBytes)
      blocks.emplace_back().reserve(kBlockBytes);
    std::string& block = blocks.back();
    const std::size_t size = block.size();
    block.resize(size + std::min(kTransferBytes, limit + 1 - total));
    got = source(std::span(block).subspan(size));
    block.resize(size + got);
  }
  if (blocks.size() == 1) return std::move(blocks.front());
  std::string text;
  text.reserve(total);
  for (std::string& block : blocks) {
    text += block;
    std::string().swap(block);
  }
  return text;
}

}  // namespace cirno
