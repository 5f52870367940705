#include "platform/linux/descriptor.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <algorithm>
#include <vector>

namespace cirno::platform {

OwnedDescriptor memory_file(std::string_view content) {
  OwnedDescriptor file(memfd_create("cirno", MFD_CLOEXEC));
  if (file.get() < 0) {
    // WSL1 has no such files.
    std::string name = std::filesystem::temp_directory_path() / "cirno-XXXXXX";
    file = OwnedDescriptor(checked(mkostemp(name.data(), O_CLOEXEC), "mkostemp"));
    unlink(name.c_str());
  }
  while (!content.empty())
    content.remove_prefix(checked(write(file.get(), content.data(), content.size()), "write"));
  checked(lseek(file.get(), 0, SEEK_SET), "lseek");
  return file;
}

std::size_t file_size(const OwnedDescriptor& file) {
  struct stat status {};
  checked(fstat(file.get(), &status), "fstat");
  return status.st_size;
}

std::string read_file(const OwnedDescriptor& file, std::size_t most_bytes) {
  std::string bytes(std::min(file_size(file), most_bytes), '\0');
  for (std::size_t done = 0; done < bytes.size();) {
    const auto count = checked(pread(file.get(), &bytes[done], bytes.size() - done, done), "pread");
    if (count == 0) bytes.resize(done);
    done += count;
  }
  return bytes;
}

std::pair<OwnedDescriptor, OwnedDescriptor> socket_pair() {
  int ends[2];
  checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends), "socketpair");
  return {OwnedDescriptor(ends[0]), OwnedDescriptor(ends[1])};
}

namespace {

// The msghdr of one message with room for `descriptors` descriptors.
class Envelope {
 public:
  Envelope(std::span<const std::byte> message, std::size_t descriptors)
      : body_{const_cast<std::byte*>(message.data()), message.size()},
        control_(CMSG_SPACE(descriptors * sizeof(int))) {
    header_.msg_iov = &body_;
    header_.msg_iovlen = 1;
    header_.msg_control = control_.data();
    header_.msg_controllen = control_.size();
    rights()->cmsg_level = SOL_SOCKET;
    rights()->cmsg_type = SCM_RIGHTS;
    rights()->cmsg_len = CMSG_LEN(descriptors * sizeof(int));
  }
  Envelope(const Envelope&) = delete;

  msghdr* header() { return &header_; }
  int* descriptors() { return reinterpret_cast<int*>(CMSG_DATA(rights())); }

 private:
  cmsghdr* rights() { return reinterpret_cast<cmsghdr*>(control_.data()); }

  iovec body_;
  std::vector<std::byte> control_;
  msghdr header_{};
};

}  // namespace

bool send_message(const OwnedDescriptor& socket, std::span<const std::byte> message,
                  std::span<const OwnedDescriptor> attached) {
  Envelope envelope(message, attached.size());
  std::ranges::transform(attached, envelope.descriptors(), &OwnedDescriptor::get);
  return TEMP_FAILURE_RETRY(sendmsg(socket.get(), envelope.header(), MSG_NOSIGNAL)) > 0;
}

bool receive_message(const OwnedDescriptor& socket, std::span<std::byte> message,
                     std::span<OwnedDescriptor> attached) {
  Envelope envelope(message, attached.size());
  const auto count = TEMP_FAILURE_RETRY(recvmsg(socket.get(), envelope.header(), MSG_CMSG_CLOEXEC));
  if (count <= 0 || (envelope.header()->msg_flags & MSG_CTRUNC) != 0) return false;
  std::transform(envelope.descriptors(), envelope.descriptors() + attached.size(), attached.begin(),
                 [](int number) { return OwnedDescriptor(number); });
  return true;
}

}  // namespace cirno::platform
