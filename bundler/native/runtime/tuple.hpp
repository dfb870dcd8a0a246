// Tuples whose length is known, kept by value.
#pragma once
#include "iteration.hpp"

namespace py {

template <class... T>
struct Tuple {
  bool operator==(const Tuple&) const = default;
  bool operator<(const Tuple&) const { return false; }
};

template <class Head, class... Tail>
struct Tuple<Head, Tail...> {
  Head head{};
  [[no_unique_address]] Tuple<Tail...> tail;

  Tuple() = default;
  Tuple(Head first, Tail... others) : head(std::move(first)), tail(std::move(others)...) {}
  Tuple(const Tuple&) = default;
  Tuple(Tuple&&) = default;
  void operator=(Tuple other) { head = std::move(other.head), tail = std::move(other.tail); }
  bool operator==(const Tuple& other) const { return same(head, other.head) && tail == other.tail; }
  bool operator<(const Tuple& other) const {
    return same(head, other.head) ? tail < other.tail : head < other.head;
  }
};

template <class... T>
Tuple(T...) -> Tuple<T...>;

template <size_t i, class T>
auto&& get(T&& tuple) {
  if constexpr (i == 0)
    return std::forward<T>(tuple).head;
  else
    return get<i - 1>(std::forward<T>(tuple).tail);
}

void unpack(auto tuple, auto& first, auto&... others) {
  first = std::move(tuple.head);
  if constexpr (sizeof...(others) > 0) unpack(std::move(tuple.tail), others...);
}

template <class Assign>
struct Targets {
  Assign assign;

  void operator=(auto tuple) { assign(std::move(tuple)); }
};

auto tie(auto&... variables) {
  auto assign = [&](auto tuple) { unpack(std::move(tuple), variables...); };
  return Targets<decltype(assign)>{assign};
}

// An iterable's items as a tuple, for unpacking.
template <size_t count, class Source>
auto take(const Source& source, const char* error = "ValueError") {
  auto cursor = source.cursor();
  ItemOf<Source> items[count + 1]{};
  for (size_t i = 0; i <= count; ++i)
    if (cursor.next(items[i]) != (i < count)) fail(error, "the wrong number of values to unpack");
  return [&]<size_t... i>(std::index_sequence<i...>) {
    return Tuple<std::decay_t<decltype(items[i])>...>(std::move(items[i])...);
  }
  (std::make_index_sequence<count>());
}

template <class Int, class Source>
auto enumerate(const Source& source, Int number = 0) {
  using Pair = Tuple<Int, ItemOf<Source>>;
  return lazy<Pair>([number, inner = source.cursor()](Pair& pair) mutable {
    return inner.next(pair.tail.head) && (pair.head = number, number = number + 1, true);
  });
}

template <class... Source>
auto zip(const Source&... sources) {
  using Row = Tuple<ItemOf<Source>...>;
  return lazy<Row>([... inner = sources.cursor()](Row& row) mutable {
    return [&]<size_t... i>(std::index_sequence<i...>) { return (inner.next(get<i>(row)) && ...); }
    (std::index_sequence_for<Source...>());
  });
}

}  // namespace py

// For `auto [a, b] = tuple`.
template <class... T>
struct std::tuple_size<py::Tuple<T...>> : std::integral_constant<size_t, sizeof...(T)> {};

template <size_t i, class... T>
struct std::tuple_element<i, py::Tuple<T...>> {
  using type = std::decay_t<decltype(py::get<i>(std::declval<py::Tuple<T...>&>()))>;
};
