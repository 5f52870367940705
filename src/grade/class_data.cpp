#include "grade/class_data.h"

#include <nlohmann/json.hpp>

#include "base/encoding.h"
#include "base/ranges.h"
#include "grade/class_text.h"
#include "grade/common_mistakes.h"
#include "grade/spreadsheet.h"
#include "grade/student_report.h"
#include "report/json_points.h"

namespace cirno {
namespace {

using Row = nlohmann::ordered_json;

void add_marks(Row& row, const Marks& marks) {
  row["verdict"] = name(marks.verdict);
  row["score"] = json_points(marks.score());
  for (const SubtaskMark& subtask : marks.subtasks)
    row["subtasks"].push_back({{"id", subtask.id},
                               {"points", json_points(subtask.points)},
                               {"passed", subtask.passed()},
                               {"score", json_points(subtask.score)}});
  row["cases_passed"] = marks.cases_with(Verdict::AC);
  row["cases_not_run"] = marks.cases_with(std::nullopt);
  if (marks.is_near_time_limit) row["near_time_limit"] = true;
}

Row row_of(const Student& student, const std::string& reports) {
  const auto saved = [&](const std::string& file) {
    return well_formed(
        formatted("{}{}{}/{}", reports, reports.ends_with('/') ? "" : "/", student.folder, file));
  };
  Row row{{"name", well_formed(student.name)},
          {"source", nullptr},
          {"verdict", nullptr},
          {"score", nullptr},
          {"subtasks", Row::array()},
          {"misreadings", Row::array()},
          {"faults", Row::array()}};
  if (student.sources.size() == 1) {
    row["source"] = well_formed(student.sources.front());
  } else {
    row["sources"] = Row::array();
    for (const std::string& source : student.sources) row["sources"].push_back(well_formed(source));
  }
  if (student.marks) add_marks(row, *student.marks);
  for (const FaultLabel& fault : student.faults) {
    Row& names = row["misreadings"];
    if (fault.is_misreading && !has_item(names, Row(fault.label))) names.push_back(fault.label);
    Row entry{{"verdict", name(fault.verdict)},
              {"label", fault.label},
              {"misreading", fault.is_misreading ? Row(fault.label) : Row()},
              {"source_lines", fault.source_lines}};
    if (!fault.input.empty()) entry["input"] = saved(fault.input);
    row["faults"].push_back(std::move(entry));
  }
  if (student.obstacle) {
    row["problem"] = student.obstacle->id;
    row["message"] = well_formed(student.obstacle->what.en);
  }
  if (student.fails_further_case) row["fails_generated_case"] = true;
  if (!student.version_of.empty()) row["version_of"] = well_formed(student.version_of);
  if (!student.folder.empty()) {
    row["report"] = saved("report.txt");
    row["page"] = saved(page_name(student.folder));
  }
  return row;
}

std::string csv_line(const std::vector<std::string>& cells) { return joined(cells, ",") + "\r\n"; }

}  // namespace

std::string class_json(const GradedClass& graded) {
  Row json{{"seed", graded.seed},          {"sandbox", graded.had_sandbox},
           {"cases", graded.exam.cases()}, {"points", json_points(graded.exam.points())},
           {"students", Row::array()},     {"mistakes", Row::array()}};
  for (const Student& student : graded.students)
    json["students"].push_back(row_of(student, graded.folder));
  for (const CommonMistake& mistake : common_mistakes(graded.students)) {
    Row& entry = json["mistakes"].emplace_back(Row{{"label", mistake.label()}});
    for (const Student* student : mistake.students)
      entry["students"].push_back(well_formed(student->name));
  }
  json["skipped"] = Row::array();
  for (const auto& [file, reason] : graded.skipped)
    json["skipped"].push_back({{"file", well_formed(file)},
                               {"reason", reason.id},
                               {"message", well_formed(reason.what.en)}});
  if (!graded.data_gaps.empty()) json["data_gaps"] = graded.data_gaps;
  return json.dump() + '\n';
}

std::string class_csv(const GradedClass& graded, Language language) {
  std::vector<Message> titles = {kStudentTitle, kScoreTitle, kVerdictTitle};
  for (const ExamSubtask& subtask : graded.exam.subtasks)
    titles.push_back(tr("subtask {}", "子任务 {}", subtask.id));
  titles.insert(titles.end(),
                {tr("cases passed", "通过的测试点"), tr("cases not run", "未运行的测试点"),
                 kFaultsTitle, tr("note", "备注"), tr("names of the faults", "错误名称")});
  std::vector<std::string> cells;
  cells.reserve(titles.size());
  for (const Message& title : titles) cells.push_back(text_cell(title.in(language)));
  std::string text = std::string(kUtf8Bom) + csv_line(cells);

  for (const Student& student : graded.students) {
    cells = {text_cell(printable(student.name))};
    if (const auto& marks = student.marks) {
      cells.insert(cells.end(), {points_text(marks->score()), std::string(name(marks->verdict))});
      for (const SubtaskMark& subtask : marks->subtasks)
        cells.push_back(points_text(subtask.score));
      cells.insert(cells.end(), {std::to_string(marks->cases_with(Verdict::AC)),
                                 std::to_string(marks->cases_with(std::nullopt))});
    }
    cells.resize(titles.size() - 3);
    Cells labels;
    Cells names;
    for (const FaultLabel& fault : student.faults) {
      labels.push_back(fault.label);
      names.push_back(with_short_name(fault.label, graded.terms).in(language));
    }
    cells.insert(cells.end(),
                 {text_cell(joined(labels, ", ")), text_cell(remarks_on(student).in(language)),
                  text_cell(joined(names, ", "))});
    text += csv_line(cells);
  }
  return text;
}

}  // namespace cirno
