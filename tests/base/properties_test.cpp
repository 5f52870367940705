#include "base/encoding.h"
#include "base/printable.h"
#include "support/arbitrary.h"

namespace cirno::test {
namespace {

RC_GTEST_PROP(Printable, IsWellFormedAndFreeOfControls, (const std::string& bytes)) {
  const std::string text = printable(bytes);
  for (std::string_view rest = text; !rest.empty();) {
    const CodePoint c = first_code_point(rest);
    RC_ASSERT(c.bytes > 0U);
    RC_ASSERT(c.value >= 0x20U && (c.value < 0x7FU || c.value > 0x9FU));
    rest.remove_prefix(c.bytes);
  }
}

}  // namespace
}  // namespace cirno::test
