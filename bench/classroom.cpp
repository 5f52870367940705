#include "classroom.h"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>

#include "judge/trial.h"

namespace cirno {
namespace {

std::vector<std::string> lines_in(const std::filesystem::path& file) {
  std::ifstream stream(file);
  if (!stream) throw std::runtime_error("cannot read " + file.string());
  std::vector<std::string> lines;
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

// What follows the mark and one space.
std::string after(const std::string& line, char mark) {
  return line.substr(std::min(line.find(mark) + 2, line.size()));
}

std::vector<ClassFault> faults_in(const std::filesystem::path& file) {
  std::vector<ClassFault> faults;
  const std::vector<std::string> lines = lines_in(file);
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (line->starts_with("fault:")) {
      faults.push_back({after(*line, ':'), "", {}});
    } else if (line->starts_with("misreading:")) {
      faults.back().misreading = after(*line, ':');
    } else if (line->starts_with("lines:")) {
      std::istringstream numbers(after(*line, ':'));
      faults.back().lines.assign(std::istream_iterator<std::size_t>(numbers), {});
    } else if (!line->empty()) {
      faults.back().edits.push_back({std::stoul(*line), after(line[0], '-'), after(line[1], '+')});
      ++line;
    }
  }
  return faults;
}

}  // namespace

std::string ClassProgram::source_with(const std::vector<const ClassFault*>& chosen) const {
  std::vector<std::string> lines = lines_in(file);
  for (const ClassFault* fault : chosen) {
    for (const ClassFault::Edit& edit : fault->edits) {
      std::string& line = lines.at(edit.line - 1);
      line.replace(line.find(edit.old_text), edit.old_text.size(), edit.new_text);
    }
  }
  std::string source;
  for (const std::string& line : lines) source += line + '\n';
  return source;
}

FaultySource::FaultySource(const ClassProgram& program,
                           const std::vector<const ClassFault*>& faults, unsigned jobs)
    : compiler_({platform::to_utf8(folder_.path() / program.file.filename()),
                 {},
                 JudgeLimits{}.memory_mib << 20,
                 jobs}) {
  platform::create_file(folder_.path() / program.file.filename(), program.source_with(faults));
}

ClassProgram read_program(const std::filesystem::path& file) {
  return {file, faults_in(std::filesystem::path(file).replace_extension(".faults"))};
}

std::vector<ClassProgram> read_class(const std::filesystem::path& folder) {
  std::vector<ClassProgram> programs;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
    if (file.extension() != ".faults") programs.push_back(read_program(file));
  }
  std::sort(programs.begin(), programs.end(),
            [](const ClassProgram& a, const ClassProgram& b) { return a.file < b.file; });
  return programs;
}

}  // namespace cirno
