#include "homework/zip_reader.h"

#include <minizip/unzip.h>
#include <memory>

#include "platform/files.h"

namespace cirno {
namespace {

constexpr std::size_t kMostZipEntries = 20'000;
constexpr std::uint64_t kMostUnpackedBytes = std::uint64_t{1} << 30;

std::istream& stream_of(void* stream) { return *static_cast<std::istream*>(stream); }

// With these, minizip reads a stream, which may be a zip within a zip.
zlib_filefunc64_def stream_functions() {
  zlib_filefunc64_def calls{};
  calls.zopen64_file = [](void*, const void* stream, int) { return const_cast<void*>(stream); };
  calls.zread_file = [](void*, void* stream, void* buffer, uLong size) -> uLong {
    return stream_of(stream).read(static_cast<char*>(buffer), size).gcount();
  };
  calls.ztell64_file = [](void*, void* stream) -> ZPOS64_T { return stream_of(stream).tellg(); };
  calls.zseek64_file = [](void*, void* stream, ZPOS64_T offset, int origin) -> long {
    stream_of(stream).clear();
    const auto from = origin == ZLIB_FILEFUNC_SEEK_SET   ? std::ios::beg
                      : origin == ZLIB_FILEFUNC_SEEK_CUR ? std::ios::cur
                                                         : std::ios::end;
    return stream_of(stream).seekg(offset, from) ? 0 : -1;
  };
  calls.zclose_file = calls.zerror_file = [](void*, void*) { return 0; };
  return calls;
}

void require_whole(bool is_whole) {
  if (!is_whole) throw Error(tr("it is damaged, or is no zip", "压缩包已损坏，或者不是 zip 格式"));
}

std::string bytes_of_entry(unzFile zip, const unz_file_info64& facts) {
  constexpr uLong kIsEncrypted = 1;
  if ((facts.flag & kIsEncrypted) != 0) throw Error(tr("it has a password", "压缩包有密码"));
  if (facts.compression_method != 0 && facts.compression_method != Z_DEFLATED)
    throw Error(tr("it is packed by another method than Deflate; unpack it first",
                   "压缩包用的不是 Deflate 算法；请先解压"));
  std::string bytes(facts.uncompressed_size, '\0');
  require_whole(unzOpenCurrentFile(zip) == UNZ_OK);
  require_whole(unzReadCurrentFile(zip, bytes.data(), bytes.size()) == std::ssize(bytes));
  require_whole(unzCloseCurrentFile(zip) == UNZ_OK);  // this compares the checksum
  return bytes;
}

}  // namespace

std::vector<ZipEntry> read_zip(std::istream& archive,
                               const std::function<bool(const std::string&)>& wanted,
                               std::size_t& room) {
  constexpr uLong kNameIsUtf8 = 1 << 11;
  constexpr uLong kUnixType = 0170000;
  constexpr uLong kUnixLink = 0120000;
  constexpr std::size_t kLongestPath = 1'024;
  zlib_filefunc64_def calls = stream_functions();
  const std::unique_ptr<void, int (*)(unzFile)> zip(unzOpen2_64(&archive, &calls), unzClose);
  unz_global_info64 whole{};
  require_whole(zip && unzGetGlobalInfo64(zip.get(), &whole) == UNZ_OK);
  if (whole.number_entry > kMostZipEntries)
    throw Error(tr("it is past the limit of {} files", "压缩包里的文件超过了 {} 个的上限",
                   kMostZipEntries));

  std::vector<ZipEntry> entries;
  std::uint64_t unpacked = 0;
  const std::size_t allowed = room;
  while (entries.size() < whole.number_entry) {
    platform::throw_if_interrupted();
    unz_file_info64 facts{};
    std::string name(kLongestPath, '\0');
    require_whole(entries.empty() || unzGoToNextFile(zip.get()) == UNZ_OK);
    require_whole(unzGetCurrentFileInfo64(zip.get(), &facts, name.data(), name.size(), nullptr, 0,
                                          nullptr, 0) == UNZ_OK);
    if (facts.size_filename > kLongestPath)
      throw Error(tr("a path in it is past the limit of {} bytes",
                     "压缩包里有路径超过了 {} 字节的上限", kLongestPath));
    name.resize(name.find('\0') == name.npos ? name.size() : name.find('\0'));
    if (facts.uncompressed_size > kMostUnpackedBytes - unpacked)
      throw Error(tr("unpacked, it is past the limit of {} MiB", "解压后的大小超过了 {} MiB 的上限",
                     kMostUnpackedBytes >> 20));
    unpacked += facts.uncompressed_size;
    ZipEntry& entry =
        entries.emplace_back(ZipEntry{std::move(name), (facts.flag & kNameIsUtf8) != 0,
                                      (facts.external_fa >> 16 & kUnixType) == kUnixLink});
    if (entry.is_link || !wanted(entry.name)) continue;
    if (facts.uncompressed_size > room)
      throw Error(tr("its sources and zips are past the limit of {} MiB",
                     "里面的源文件和压缩包超过了 {} MiB 的上限", allowed >> 20));
    room -= facts.uncompressed_size;
    entry.bytes = bytes_of_entry(zip.get(), facts);
  }
  return entries;
}

}  // namespace cirno
