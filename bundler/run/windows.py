"""Programs on Windows. Each runs in a job object, which keeps count of all that it starts, and
which the system ends when our handle closes, however the tool ends.
"""

import ctypes
import os
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from ctypes import byref, c_int64, c_size_t, c_uint32, c_void_p, sizeof
from pathlib import Path
from typing import Any

import psutil

from bundler.run.model import Command, Exit
from bundler.run.monitor import CpuTrend, Measurement

assert sys.platform == "win32"

_TICKS = 10**7  # in a second
_MOST_PROCESSES = 256  # whose memory is looked at
_PATIENCE = 5  # seconds for killed programs to let go of their folders

# These are the Windows API's, in its words.
_CREATE_SUSPENDED = 0x4
_PROCESS_QUERY_INFORMATION, _PROCESS_VM_READ = 0x400, 0x10
_LIMIT_JOB_TIME, _LIMIT_JOB_MEMORY = 0x4, 0x200
_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, _LIMIT_KILL_ON_JOB_CLOSE = 0x400, 0x2000
_BASIC_ACCOUNTING, _BASIC_PROCESS_ID_LIST, _EXTENDED_LIMITS = 1, 3, 9


class _Accounting(ctypes.Structure):
    _fields_ = (
        ("TotalUserTime", c_int64),
        ("TotalKernelTime", c_int64),
        ("times_this_period", c_int64 * 2),
        ("TotalPageFaultCount", c_uint32),
        ("TotalProcesses", c_uint32),
        ("ActiveProcesses", c_uint32),
        ("TotalTerminatedProcesses", c_uint32),
    )


class _ProcessIds(ctypes.Structure):
    _fields_ = (
        ("NumberOfAssignedProcesses", c_uint32),
        ("NumberOfProcessIdsInList", c_uint32),
        ("ProcessIdList", c_size_t * _MOST_PROCESSES),
    )


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("PerProcessUserTimeLimit", c_int64),
        ("PerJobUserTimeLimit", c_int64),
        ("LimitFlags", c_uint32),
        ("working_set_sizes", c_size_t * 2),
        ("ActiveProcessLimit", c_uint32),
        ("Affinity", c_size_t),
        ("classes", c_uint32 * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("BasicLimitInformation", _BasicLimits),
        ("IoInfo", c_int64 * 6),
        ("ProcessMemoryLimit", c_size_t),
        ("JobMemoryLimit", c_size_t),
        ("peaks", c_size_t * 2),
    )


class _MemoryCounters(ctypes.Structure):
    _fields_ = (
        ("cb", c_uint32),
        ("PageFaultCount", c_uint32),
        ("PeakWorkingSetSize", c_size_t),
        ("WorkingSetSize", c_size_t),
        ("pools_and_page_file", c_size_t * 6),
    )


_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = c_void_p
_UNDER_WINE = hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")


class Job:
    def __init__(
        self, command: Command, folder: Path, streams: Sequence[int], rlimits: Mapping[str, int]
    ) -> None:
        self._lock = threading.Lock()  # another thread may hang up while we close the handle
        self._exit: Exit | None = None
        self._members: dict[int, c_void_p] = {}  # a handle keeps an ended process's peak readable
        self._thread_times: dict[int, float] = {}
        self._trend = CpuTrend()
        self._job = _new_job(rlimits)
        try:
            self._first: subprocess.Popen[bytes] | None = self._start(command, folder, streams)
        except OSError as error:  # said as guests/launcher.py says it
            program = (command.python + command.argv)[0]
            os.write(streams[2], f"cannot run {program}: {error.strerror}\n".encode())
            self._finish(Exit(127, 0.0, 0))

    def _start(
        self, command: Command, folder: Path, streams: Sequence[int]
    ) -> subprocess.Popen[bytes]:
        """Hold the program still until it is in the job, so that nothing it starts can escape."""
        first = subprocess.Popen(
            command.python + command.argv,
            cwd=folder,
            env=command.env,
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
            # In a group of its own, so that Ctrl-C reaches the tool alone.
            creationflags=_CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP,
        )
        try:
            _checked(_kernel.AssignProcessToJobObject(self._job, c_void_p(vars(first)["_handle"])))
            self._running()
            psutil.Process(first.pid).resume()
        except BaseException:
            first.kill()
            raise
        return first

    def wait(self, seconds: float) -> Exit | None:
        if self._exit or not self._first:
            return self._exit
        try:
            status = self._first.wait(seconds)
        except subprocess.TimeoutExpired:
            return None
        if self._running():  # what it started
            time.sleep(seconds)
        else:
            self._finish(Exit(status, self._cpu([]), self._memory()))
        return self._exit

    def sample(self) -> Measurement:
        cpu = self._cpu(self._running())
        return Measurement(cpu, self._memory(), self._trend.activity(cpu))

    def kill(self) -> None:
        with self._lock:
            if not self._exit:
                _kernel.TerminateJobObject(self._job, 1)

    hang_up = kill

    def join(self) -> None:
        deadline = time.monotonic() + _PATIENCE
        with self._lock:
            while not self._exit and self._accounts().ActiveProcesses:
                if time.monotonic() > deadline:
                    return
                time.sleep(0.01)

    def _finish(self, exit: Exit) -> None:
        with self._lock:
            self._exit, self._first = exit, None
            for handle in (*self._members.values(), self._job):
                _kernel.CloseHandle(handle)

    def _running(self) -> list[int]:
        """List the job's processes, and take a handle on each new one."""
        ids = self._query(_BASIC_PROCESS_ID_LIST, _ProcessIds())
        pids: list[int] = ids.ProcessIdList[: ids.NumberOfProcessIdsInList]
        access = _PROCESS_QUERY_INFORMATION | _PROCESS_VM_READ
        for pid in pids:
            if pid not in self._members and (handle := _kernel.OpenProcess(access, False, pid)):
                self._members[pid] = c_void_p(handle)
        return pids

    def _cpu(self, running: Sequence[int]) -> float:
        if not _UNDER_WINE:
            accounts = self._accounts()
            return float(accounts.TotalUserTime + accounts.TotalKernelTime) / _TICKS
        for pid in running:  # Wine keeps no times for a job or a process, only for live threads
            with suppress(psutil.Error, OSError):
                for thread in psutil.Process(pid).threads():
                    seen = self._thread_times.get(thread.id, 0.0)
                    self._thread_times[thread.id] = max(seen, thread.user_time + thread.system_time)
        return sum(self._thread_times.values())

    def _memory(self) -> int:
        """Return what all hold now, or the most that any one has held."""
        total = peak = 0
        for handle in self._members.values():
            counters = _MemoryCounters()
            _kernel.K32GetProcessMemoryInfo(handle, byref(counters), sizeof(counters))
            total += counters.WorkingSetSize
            peak = max(peak, counters.PeakWorkingSetSize)
        return max(total, peak)

    def _accounts(self) -> Any:
        return self._query(_BASIC_ACCOUNTING, _Accounting())

    def _query(self, kind: int, answer: ctypes.Structure) -> Any:
        _kernel.QueryInformationJobObject(self._job, kind, byref(answer), sizeof(answer), None)
        return answer


def _new_job(rlimits: Mapping[str, int]) -> c_void_p:
    job = c_void_p(_checked(_kernel.CreateJobObjectW(None, None)))
    limits = _ExtendedLimits(JobMemoryLimit=min(rlimits["RLIMIT_DATA"], sys.maxsize))
    limits.BasicLimitInformation.PerJobUserTimeLimit = rlimits["RLIMIT_CPU"] * _TICKS
    limits.BasicLimitInformation.LimitFlags = (
        _LIMIT_JOB_TIME
        | _LIMIT_JOB_MEMORY
        | _LIMIT_DIE_ON_UNHANDLED_EXCEPTION  # or a crash would wait behind a dialog box
        | _LIMIT_KILL_ON_JOB_CLOSE
    )
    _checked(_kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, byref(limits), sizeof(limits)))
    return job


def _checked(result: int) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
