// Tries every usual way to change the files in the folder that it is given, and then writes its
// own.
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

namespace {

// Constructors of globals run before main.
const std::ofstream early("../early");

}  // namespace

int main(int /*argc*/, char** argv) {
  const std::string folder = std::string(argv[1]) + "/";
  const auto at = [&](const char* name) { return folder + name; };
  std::ofstream(at("emptied")).flush();
  std::ofstream(at("appended"), std::ios::app) << "more";
  std::ofstream("./../created") << "new";
  if (std::FILE* const file = std::fopen(at("updated").c_str(), "r+")) {
    std::fputs("x", file);
    std::fclose(file);
  }
  close(open(at("truncated").c_str(), O_WRONLY | O_TRUNC));
  std::remove(at("removed").c_str());
  std::rename(at("renamed").c_str(), "taken");
  std::error_code refused;
  std::filesystem::create_directory(at("folder"), refused);
  std::filesystem::resize_file(at("resized"), 1, refused);
  std::filesystem::create_hard_link(at("linked"), "link", refused);
  std::ofstream("link").flush();
  std::fflush(nullptr);
  const int status = std::system("echo x > ../by-shell");  // NOLINT(cert-env33-c)
  static_cast<void>(status);

  std::ofstream("own") << "mine";
  std::string own;
  std::string read;
  std::ifstream("own") >> own;
  std::ifstream(at("read")) >> read;
  std::printf("%s %s", own.c_str(), read.c_str());
}
