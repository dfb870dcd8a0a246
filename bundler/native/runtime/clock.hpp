// The time. A second run is given the same readings again, so that it takes the same path.
#pragma once
#include <sys/time.h>
#include <ctime>
#include "io.hpp"

namespace py {

inline double read_clock(bool counts_only_work) {
  static auto readings = List<double>::of();
  static Size replayed = 0;
  if (run_number > 1 && replayed < readings.size()) return readings[replayed++];
  timeval now;
  gettimeofday(&now, nullptr);
  double seconds =
      counts_only_work ? 1.0 * clock() / CLOCKS_PER_SEC : now.tv_sec + now.tv_usec / 1e6;
  if (run_number == 1) readings.append(seconds);
  return seconds;
}

}  // namespace py
