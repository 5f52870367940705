#include "homework/marks_file.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/encoding.h"
#include "base/printable.h"
#include "base/strings.h"
#include "grade/class_text.h"
#include "native/native_compiler.h"
#include "platform/folders.h"

namespace cirno {
namespace {

using MarksPath = platform::fs::path;
using CsvRow = std::vector<std::string>;

constexpr std::size_t kLargestTable = std::size_t{64} << 20;

bool is_named_as_no_table(const MarksPath& path) {
  static const std::set<std::string> endings = {".in",  ".out", ".ans",  ".yml", ".yaml",
                                                ".cdf", ".xls", ".xlsx", ".zip"};
  return kind_of_program(platform::to_utf8(path)) != ProgramKind::Executable ||
         endings.contains(platform::ending_of(path));
}

// The sources and the tests. A config may give a test any name.
std::vector<MarksPath> files_graded_with(const GradedClass& graded) {
  std::vector<MarksPath> files;
  for (const Student& student : graded.students) {
    for (const std::string& source : student.sources) files.push_back(platform::to_path(source));
  }
  if (graded.data.empty()) return files;
  const MarksPath data = platform::to_path(graded.data);
  // A config's names start from one of these; the last is for a task's folder in a Lemon contest.
  const std::vector<MarksPath> bases = {data, data / "testdata", data / "data", data / ".."};
  for (const MarksPath& base : bases) {
    files.insert(files.end(), {base / "config.yml", base / "config.yaml"});
    for (const ExamSubtask& subtask : graded.exam.subtasks) {
      for (const ExamCase& test : subtask.cases) {
        MarksPath input = base / platform::to_path(test.input);
        files.push_back(input);
        if (!test.output.empty()) files.push_back(base / platform::to_path(test.output));
        for (const char* ending : {".out", ".ans", ".OUT", ".ANS"})
          files.push_back(input.replace_extension(ending));
      }
    }
  }
  return files;
}

// Empty if there is no file to replace.
std::string old_table(const std::string& file) {
  const std::optional<MarksPath> target = platform::file_replaced_by(platform::to_path(file));
  if (std::error_code error; !target || !platform::fs::exists(*target, error)) return "";
  std::string bytes = read_up_to(platform::open_input(file), kLargestTable);
  if (bytes.size() <= kLargestTable) return bytes;
  throw Error(tr("'{}' is over {} MiB, and so no table of marks; give --csv another name",
                 "'{}' 超过了 {} MiB，不像是成绩表；请给 --csv 换一个文件名", printable(file),
                 kLargestTable >> 20));
}

// Quotation marks are dropped, which does no harm to a comparison. So are empty rows.
std::vector<CsvRow> csv_rows(std::string_view text) {
  std::vector<CsvRow> rows;
  CsvRow row(1);
  const auto end_row = [&] {
    if (std::ranges::any_of(row, [](const std::string& cell) { return !cell.empty(); }))
      rows.push_back(row);
    row.assign(1, "");
  };
  bool is_quoted = false;
  for (const char c : without_bom(text)) {
    if (c == '"') {
      is_quoted = !is_quoted;
    } else if (is_quoted || (c != ',' && c != '\r' && c != '\n')) {
      row.back() += c;
    } else {
      c == ',' ? static_cast<void>(row.emplace_back()) : end_row();
    }
  }
  end_row();
  return rows;
}

// Both 007 and ="007" are one student, and the titles are one row in either language.
std::string row_name(const CsvRow& row) {
  const std::string& cell = row.front();
  if (cell == kStudentTitle.zh) return std::string(kStudentTitle.en);
  return cell.starts_with('=') ? cell.substr(1) : cell;
}

// A new score replaces an old one, but a row, a score or a column must not just vanish.
bool loses_something(std::string_view old, std::string_view fresh) {
  const auto has_score = [](const CsvRow& row) { return row.size() > 1 && !row[1].empty(); };
  struct Count {
    int rows = 0;
    int scores = 0;
  };
  std::map<std::string, Count> counts;
  std::size_t columns = 0;
  for (const CsvRow& row : csv_rows(fresh)) {
    Count& count = counts[row_name(row)];
    ++count.rows;
    count.scores += static_cast<int>(has_score(row));
    columns = std::max(columns, row.size());
  }
  return std::ranges::any_of(csv_rows(old), [&](const CsvRow& row) {
    Count& count = counts[row_name(row)];
    return --count.rows < 0 || (has_score(row) && --count.scores < 0) || row.size() > columns;
  });
}

// marks.old.csv, marks.old-2.csv and so on.
MarksPath unused_name_beside(const MarksPath& file) {
  for (int number = 1;; ++number) {
    MarksPath name = MarksPath(file).replace_extension();
    name += number == 1 ? ".old" : formatted(".old-{}", number);
    name += file.extension();
    std::error_code error;
    if (!platform::fs::exists(platform::fs::symlink_status(name, error))) return name;
  }
}

}  // namespace

void check_marks_file(const std::string& file, const GradedClass& graded) {
  if (file == "-") return;
  const MarksPath path = platform::to_path(file);
  if (is_named_as_no_table(path))
    throw Error(tr("--csv needs a name such as marks.csv, and not '{}'",
                   "--csv 后面要写 marks.csv 这样的文件名，而不是 '{}'", printable(file)));
  const auto refuse = [&](const MarksPath& other) {
    throw Error(
        tr("--csv '{}' would write to '{}', which is no table of marks; choose another name",
           "--csv '{}' 会写入 '{}'，而它不是成绩表；请换一个文件名", printable(file),
           platform::printable_name(other)));
  };
  if (const auto target = platform::file_replaced_by(path); target && is_named_as_no_table(*target))
    refuse(*target);
  for (const MarksPath& other : files_graded_with(graded)) {
    if (platform::is_same_file(platform::to_utf8(other), file)) refuse(other);
  }
  platform::check_can_write(path);
  old_table(file);
}

std::optional<Message> save_marks(const std::string& file, const std::string& table) {
  const auto write = [](const std::string& name, std::string_view bytes) {
    platform::write_output(name, bytes);
  };
  const std::string old = old_table(file);
  if (!loses_something(old, table)) {
    write(file, table);
    return std::nullopt;
  }
  const MarksPath kept = unused_name_beside(platform::to_path(file));
  write(platform::to_utf8(kept), old);
  std::error_code ignored;
  // The marks may have been private.
  platform::fs::permissions(
      kept, platform::fs::status(platform::to_path(file), ignored).permissions(), ignored);
  try {
    write(file, table);
  } catch (const Error&) {
    platform::remove_tree(kept);
    throw;
  }
  return tr("The old {0} had rows or cells that the new one lacks, so it is kept as {1}.",
            "原来的 {0} 里有新表中没有的内容，已另存为 {1}。", printable(file),
            platform::printable_name(kept));
}

}  // namespace cirno
