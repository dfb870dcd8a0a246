// A value of one of several unrelated types.
#pragma once
#include <variant>
#include "hashes.hpp"
#include "repr.hpp"

namespace py {

template <class... T>
struct Either {
  std::variant<T...> value;

  Either() = default;
  template <size_t i>
  Either(std::in_place_index_t<i> place, std::variant_alternative_t<i, std::variant<T...>> given)
      : value(place, std::move(given)) {}
  Either(const Either&) = default;
  Either(Either&&) = default;
  void operator=(Either other) { value.swap(other.value); }
  Size which() const { return value.index(); }
  // Calls the function with this value, and with the other's, which must be of the same type.
  template <size_t i = 0>
  auto with(const Either& other, auto function) const {
    if constexpr (i + 1 < sizeof...(T))
      if (value.index() != i) return with<i + 1>(other, function);
    return function(*std::get_if<i>(&value), *std::get_if<i>(&other.value));
  }
  bool operator==(const Either& other) const {
    return which() == other.which() && with(other, [](auto& a, auto& b) { return a == b; });
  }
  bool operator<(const Either& other) const {
    if (which() != other.which()) fail("TypeError", "values of these types have no order");
    return with(other, [](auto& a, auto& b) { return a < b; });
  }
};

template <class... T>
bool same(const Either<T...>& a, const Either<T...>& b) {
  return a.which() == b.which() && a.with(b, [](auto& x, auto& y) { return same(x, y); });
}

template <size_t i>
inline constexpr std::in_place_index_t<i> choice{};

template <size_t i, class... T>
const auto& as(const Either<T...>& a, const char* error = "TypeError") {
  if (a.value.index() != i) fail(error, "the value is of another type");
  return *std::get_if<i>(&a.value);
}

template <class... T>
uint64_t hash(const Either<T...>& a) {
  return a.with(a, [](auto& value, auto&) { return hash(value); });
}

template <class... T>
void put(const Str& out, const Either<T...>& a) {
  a.with(a, [&](auto& value, auto&) { put(out, value); });
}

template <class... T>
void put(const Str& out, const Repr<Either<T...>>& shown) {
  shown.value.with(shown.value, [&](auto& value, auto&) { put(out, repr(value)); });
}

}  // namespace py
