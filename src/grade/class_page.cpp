#include "grade/class_page.h"

#include <algorithm>
#include <set>

#include "base/lines.h"
#include "grade/class_text.h"
#include "grade/common_mistakes.h"
#include "grade/html.h"
#include "grade/student_report.h"
#include "grade/versions.h"

namespace cirno {
namespace {

constexpr std::size_t kMostFailedShown = 10;
constexpr std::size_t kMostExamples = 3;
constexpr std::size_t kMostLinesShown = 6;

// Each is a label, and how many students it is true of.
using Bars = std::vector<std::pair<std::string, std::size_t>>;

// Advice has its code between backquotes.
Html with_code(std::string_view text) {
  Html all;
  for (bool is_code = false; !text.empty(); is_code = !is_code) {
    const std::string_view piece = text.substr(0, text.find('`'));
    all += is_code ? tag("code", piece) : Html(piece);
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
  }
  return all;
}

class ClassPage {
 public:
  ClassPage(const GradedClass& graded, Language language)
      : graded_(graded), language_(language), counted_(best_versions(graded.students)) {}

  std::string text() const {
    const Html body =
        tag("p", said(heading_of(graded_))) + table() +
        html_of(skipped_files(graded_, kNone), {language_}) +
        section({"Scores", "分数分布"}, spread()) +
        section({"What failed most", "失分最多的地方"}, failures()) +
        section({"The strength of the data", "数据强度"}, html_of(graded_.on_data, {language_})) +
        section({"Mistakes, the most frequent first", "错误讲评（按人数从多到少）"}, lessons(),
                "section class=lesson");
    return body.as_page(said(tr("Class report", "全班评测报告")), language_);
  }

 private:
  std::string said(const Message& words) const { return words.in(language_); }

  Html section(Phrase title, const Html& inside, std::string_view opening = "section") const {
    return inside.empty() ? inside : tag(opening, tag("h2", said(title)) + inside);
  }

  Html table() const {
    const std::vector<Cells> rows = table_of(graded_, language_);
    const auto row_of = [](const Cells& cells, std::string_view kind, const Html& first,
                           const Html& note) {
      Html row = tag(kind, first);
      for (std::size_t i = 1; i + 1 < cells.size(); ++i)
        row += tag(formatted("{}{}", kind, i + 2 < cells.size() ? " class=number" : ""), cells[i]);
      return tag("tr", row + tag(kind, Html(cells.back()) + note));
    };
    Html body;
    for (std::size_t i = 1; i < rows.size(); ++i) {
      const Student& student = graded_.students[i - 1];
      const Message remark = remarks_on(student);
      body += row_of(rows[i], "td",
                     student.folder.empty()
                         ? Html(rows[i][0])
                         : link_to(student.folder + '/' + page_name(student.folder), rows[i][0]),
                     remark.empty() ? Html() : tag("span class=note", said(remark)));
    }
    return tag(
        "div class=wide tabindex=0",
        tag("table", tag("thead", row_of(rows[0], "th", rows[0][0], {})) + tag("tbody", body)));
  }

  Html chart(Phrase labels, Phrase counts, const Bars& bars) const {
    Html rows;
    for (const auto& [label, count] : bars) {
      rows += tag("tr", tag("td", label) + tag("td class=number", std::to_string(count)) +
                            tag("td class=track", tag(formatted("div class=bar style=\"width:{}%\"",
                                                                100 * count / counted_.size()))));
    }
    return bars.empty()
               ? Html()
               : tag("table", tag("thead", tag("tr", tag("th", said(labels)) +
                                                         tag("th colspan=2", said(counts)))) +
                                  tag("tbody", rows));
  }

  // Full marks and none each have a row of their own, and four more lie between them.
  Html spread() const {
    if (counted_.empty()) return {};
    constexpr int kBands = 4;
    const double full = as_shown(graded_.exam.points());
    Bars bars = {{points_text(full), 0}};
    for (int band = kBands - 1; band >= 0; --band)
      bars.emplace_back(
          formatted("{} {}, < {}", band == 0 ? ">" : "≥", points_text(full * band / kBands),
                    points_text(full * (band + 1) / kBands)),
          0);
    bars.emplace_back("0", 0);
    std::vector<double> scores;
    double sum = 0;
    for (const Student* student : counted_) {
      const double score = scores.emplace_back(student->marks->score());
      sum += score;
      ++bars[score >= full ? 0
             : score <= 0  ? kBands + 1
                           : kBands - static_cast<int>(kBands * score / full)]
            .second;
    }
    std::ranges::sort(scores);
    const std::size_t count = scores.size();
    Message summary =
        tr("{0} student{3} with marks. The mean is {1}, and the median {2}.",
           "{0} 名学生有成绩，平均分 {1}，中位数 {2}。", count,
           points_text(sum / static_cast<double>(count)),
           points_text((scores[count / 2] + scores[(count - 1) / 2]) / 2), plural(count));
    if (std::ranges::any_of(graded_.students,
                            [](const Student& one) { return !one.version_of.empty(); }))
      summary += tr("Of a student's several versions, the best one counts.",
                    "交了几个版本的学生，按得分最高的版本统计。");
    return tag("p", said(summary)) + chart(kScoreTitle, {"students", "人数"}, bars);
  }

  Html failures() const {
    Bars subtasks;
    Bars cases;
    const auto count = [&](const auto& has_failed) -> std::size_t {
      return std::ranges::count_if(counted_, [&](const Student* student) {
        return student->marks->verdict != Verdict::CE && has_failed(*student->marks);
      });
    };
    const std::vector<ExamSubtask>& all = graded_.exam.subtasks;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (all.size() > 1)
        subtasks.emplace_back(formatted("#{}", all[i].id), count([&](const Marks& marks) {
                                return !marks.subtasks[i].passed();
                              }));
      for (std::size_t j = 0; j < all[i].cases.size(); ++j) {
        cases.emplace_back(all[i].cases[j].input, count([&](const Marks& marks) {
                             return marks.subtasks[i].cases[j].verdict.value_or(Verdict::AC) !=
                                    Verdict::AC;
                           }));
      }
    }
    for (Bars* bars : {&subtasks, &cases}) {
      std::erase_if(*bars, [](const auto& bar) { return bar.second == 0; });
      std::ranges::stable_sort(*bars, std::greater(), &Bars::value_type::second);
      bars->resize(std::min(bars->size(), kMostFailedShown));
    }
    if (cases.empty()) return {};
    constexpr Phrase kFailed = {"students who failed", "未通过的人数"};
    return tag("p",
               said(tr("Programs that do not compile are not counted.", "不含编译失败的程序。"))) +
           chart({"subtask", "子任务"}, kFailed, subtasks) + tag("p") +
           chart({"case", "测试点"}, kFailed, cases);
  }

  // The faults are those that this very input shows.
  Html example(const std::vector<const FaultLabel*>& faults) const {
    const Example& shown = faults.front()->example;
    std::set<std::size_t> wrong_lines;
    std::set<std::string> printed;
    for (const FaultLabel* fault : faults) {
      const Example& hers = fault->example;
      if (hers.wrong_line == 0 || printed.size() == kMostLinesShown) continue;
      wrong_lines.insert(hers.wrong_line);
      printed.insert(said(tr("line {}: {}\n", "第 {} 行：{}\n", hers.wrong_line, hers.printed)));
    }
    Html answer;
    std::size_t number = 0;
    for (const std::string_view line : whole_lines(shown.answer))
      answer += wrong_lines.contains(++number) ? tag("mark", line) : Html(line);
    Html folded = tag("summary", said(tr("Answer", "答案"))) + tag("pre", answer);
    if (!printed.empty())
      folded += tag("p", said(tr("With the mistake, a program printed:", "写错的程序输出的是："))) +
                tag("pre", joined(printed, ""));
    return tag("h4", said(tr("Input", "输入"))) + tag("pre", shown.input) + tag("details", folded);
  }

  // One input is enough for a mistake with a name. Without one, the causes may differ.
  Html examples(const CommonMistake& mistake) const {
    std::map<std::string, std::vector<const FaultLabel*>> by_input;
    for (const FaultLabel* fault : mistake.faults) {
      if (!fault->example.input.empty()) by_input[fault->example.input].push_back(fault);
    }
    std::multimap<std::size_t, const std::vector<const FaultLabel*>*> by_size;
    for (const auto& [input, faults] : by_input) by_size.emplace(input.size(), &faults);
    Html all;
    std::size_t left = mistake.faults.front()->is_misreading ? 1 : kMostExamples;
    for (auto next = by_size.begin(); next != by_size.end() && left-- > 0; ++next)
      all += example(*next->second);
    if (all.empty() && mistake.faults.front()->verdict != Verdict::CE)
      return tag("p class=note",
                 said(tr("No input that shows it is small enough for this page; each student's "
                         "folder has hers.",
                         "能测出它的数据都比较大，这里不显示；各人的文件夹里有完整的数据。")));
    return all;
  }

  Html lines_of_code(const CommonMistake& mistake) const {
    std::set<std::string> lines;
    for (const FaultLabel* fault : mistake.faults) {
      if (!fault->code.empty() && lines.size() < kMostLinesShown) lines.insert(fault->code);
    }
    Html all = lines.empty() ? Html() : tag("h4", said(tr("Lines from the class", "同学们的写法")));
    for (const std::string& line : lines) all += tag("pre", line);
    return all;
  }

  Html lessons() const {
    Html all;
    for (const CommonMistake& mistake : common_mistakes(graded_.students)) {
      const std::size_t count = mistake.students.size();
      // What was said to one student may hold her file's name.
      const Term* const term = find_term(graded_.terms, mistake.label());
      const Message& meaning = term != nullptr && !term->meaning.empty()
                                   ? term->meaning
                                   : mistake.faults.front()->meaning;
      all +=
          tag("article class=mistake",
              tag("h3", Html(said(with_short_name(mistake.label(), graded_.terms))) +
                            tag("span class=count",
                                said(tr(" · {} student{}", " · {} 人", count, plural(count))))) +
                  tag("p", with_code(said(meaning))) + examples(mistake) + lines_of_code(mistake));
    }
    return all;
  }

  const GradedClass& graded_;
  Language language_;
  std::vector<const Student*> counted_;
};

}  // namespace

std::string class_page(const GradedClass& graded, Language language) {
  return ClassPage(graded, language).text();
}

}  // namespace cirno
