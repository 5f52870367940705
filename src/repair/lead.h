// A lead is a line of her source to look at, with what was seen that points to it.
#pragma once

#include <cstdint>

#include "source/source_text.h"

namespace cirno {

enum class Evidence : std::uint8_t {
  ChangeMends,          // the case, and no case tried gets worse
  AdditionMends,        // a statement after this line does
  AdditionBefore,       // the same, seen from the next line
  ChangesMendTogether,  // this and others
  LargerSizeMends,      // of an array
  DeclaresArray,        // whose size is given elsewhere
  Warning,              // of the compiler
  Sanitizer,            // objects here
  Traceback,            // of Python
  OnlyInFailingCases,   // it runs
  ChangeMayMakeUp,      // for another fault, beside which this one has no name: weak
  ChangeComesCloser,    // to the answers, and the program is still wrong: weak
  ChangeMendsOnlyThis,  // and breaks other cases: weak
  MostlyInFailingCases  // weak
};

struct Lead {
  SourceLine where;
  Evidence evidence;
};

}  // namespace cirno
