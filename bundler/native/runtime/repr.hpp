// repr(), and the text of containers.
#pragma once
#include "text.hpp"
#include "tuple.hpp"

namespace py {

template <class T>
struct Repr {
  const T& value;
};

template <class T>
Repr<T> repr(const T& value) {
  return {value};
}

template <class T>
void put(const Str& out, const Repr<T>& shown) {
  put(out, shown.value);
}

template <class Letter, Kind kind>
void put_quoted(const Str& out, const Sequence<Letter, kind>& text) {
  char quote = contains(text, '\'') && !contains(text, '"') ? '"' : '\'', code[8];
  out.append(quote);
  for (unsigned char c : text) {
    if (c == quote || c == '\\') out.append('\\');
    if (31 < c && c < 127)
      out.append(c);
    else if (c == '\n' || c == '\r' || c == '\t')
      put(out, c == '\n' ? "\\n" : c == '\r' ? "\\r" : "\\t");
    else
      snprintf(code, 8, "\\x%02x", c), put(out, code);
  }
  out.append(quote);
}

inline void put(const Str& out, const Repr<Str>& shown) { put_quoted(out, shown.value); }

inline void put(const Str& out, const Repr<char>& shown) { put_quoted(out, to_str(shown.value)); }

inline void put(const Str& out, const Bytes& bytes) { out.append('b'), put_quoted(out, bytes); }

void put_items(const Str& out, const char* opening, const auto& source, const char* closing) {
  put(out, opening);
  const char* separator = "";
  for (auto&& item : source) put(out, std::exchange(separator, ", ")), put(out, repr(item));
  put(out, closing);
}

template <class T>
void put(const Str& out, const List<T>& items) {
  put_items(out, "[", items, "]");
}

template <class T>
void put(const Str& out, const Deque<T>& items) {
  put_items(out, "deque([", items, "])");
}

template <class T>
void put(const Str& out, const LongTuple<T>& items) {
  put_items(out, "(", items, items.size() == 1 ? ",)" : ")");
}

template <class... T>
void put(const Str& out, const Tuple<T...>& tuple) {
  out.append('(');
  [&]<size_t... i>(std::index_sequence<i...>) {
    ((put(out, i ? ", " : ""), put(out, repr(get<i>(tuple)))), ...);
  }
  (std::index_sequence_for<T...>());
  put(out, sizeof...(T) == 1 ? ",)" : ")");
}

}  // namespace py
