#include "native/zip.h"

#define ZLIB_CONST
#include <zlib.h>

#include <new>

namespace cirno {
namespace {

std::string little_endian(std::uint64_t value, std::size_t bytes) {
  std::string text;
  for (; text.size() < bytes; value >>= 8) text += static_cast<char>(value & 0xFF);
  return text;
}

std::string deflated(std::string_view bytes) {
  constexpr int kWithoutHeader = -MAX_WBITS;
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, kWithoutHeader, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = bytes.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);  // with that much room, it ends in one call
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace

// The fields are those of PKWARE's APPNOTE, 4.3.7, 4.3.12 and 4.3.16.
void ZipWriter::add(std::string_view name, std::string_view bytes) {
  constexpr int kVersion = 20;
  constexpr int kMadeOnUnix = 3 << 8;
  constexpr int kNameIsUtf8 = 1 << 11;
  constexpr int kStartOf1980 = (1 << 5 | 1) << 16;
  const bool is_folder = name.ends_with('/');
  const std::uint64_t mode = is_folder ? 040755 : 0100644;
  const std::string packed = is_folder ? "" : deflated(bytes);
  const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  const std::string facts = little_endian(kVersion, 2) + little_endian(kNameIsUtf8, 2) +
                            little_endian(is_folder ? 0 : Z_DEFLATED, 2) +
                            little_endian(kStartOf1980, 4) + little_endian(checksum, 4) +
                            little_endian(packed.size(), 4) + little_endian(bytes.size(), 4) +
                            little_endian(name.size(), 2) + little_endian(0, 2);
  directory_ += "PK\1\2" + little_endian(kMadeOnUnix | kVersion, 2) + facts + little_endian(0, 6) +
                little_endian(mode << 16, 4) + little_endian(written_, 4);
  directory_ += name;
  const std::string entry = "PK\3\4" + facts + std::string(name) + packed;
  sink_(entry);
  written_ += entry.size();
  ++entries_;
}

void ZipWriter::finish() {
  const std::string count = little_endian(entries_, 2);
  sink_(directory_ + "PK\5\6" + little_endian(0, 4) + count + count +
        little_endian(directory_.size(), 4) + little_endian(written_, 4) + little_endian(0, 2));
}

}  // namespace cirno
