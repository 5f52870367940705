#include "repair/places.h"

#include "base/formatted.h"
#include "base/ranges.h"

namespace cirno {

std::vector<Place> places_in(const Outline& outline) {
  std::vector<Place> places;
  for (std::size_t number = 0; number < outline.statements.size(); ++number) {
    const Statement& statement = outline.statements[number];
    const bool is_block = statement.kind == Statement::Kind::Block;
    bool is_reached = true;
    for (const std::size_t child : statement.children) {
      const Statement& next = outline.statements[child];
      if (is_block && is_reached) places.push_back({next.span.begin, nullptr, number});
      if (!is_block && next.kind == Statement::Kind::Plain)
        places.push_back({next.span.end, &next, number});
      is_reached = next.kind != Statement::Kind::Jump;
    }
    if (is_block && is_reached) places.push_back({statement.span.end - 1, nullptr, number});
  }
  stable_sort_by(places, &Place::token);
  return places;
}

std::vector<Splice> insertion(const Proposals& to, const Place& place, const std::string& code) {
  if (place.governed == nullptr) return {{Span::before(place.token), code}};
  return {{place.governed->span, formatted("{{ {} {} }}", to.written(place.governed->span), code)}};
}

void insert(Proposals& to, const Place& place, Edit::Kind kind, Cost cost,
            const std::string& code) {
  constexpr Cost kForNewBraces = 8;
  to.add(kind, cost + (place.governed != nullptr ? kForNewBraces : 0), insertion(to, place, code));
}

}  // namespace cirno
