"""Files in a problem's folder that are not quite what they should be."""

import json


def test_cases_that_notepad_gave_a_txt_suffix_count(cp, problem):
    problem({"samples/2.in.txt": "1\n", "samples/2.out.TXT": "3\n"})
    results = json.loads(cp("test", "1A", "--json").stdout)["results"]
    assert {(row["case"], row["verdict"]) for row in results} == {("1", "AC"), ("2", "WA")}


def test_two_answers_must_agree(cp, problem):
    folder = problem({"samples/1.ans": "42\r\n"})
    assert cp("test", "1A").returncode == 0
    (folder / "samples/1.ans").write_text("43\n")
    done = cp("test", "1A")
    assert done.returncode == 1 and "1.out: error[two-answers]" in done.stderr


def test_a_script_that_an_executable_checker_calls_is_not_taken_as_unchanged(cp, problem):
    folder = problem(
        {"checker": '#!/bin/sh\n. "$(dirname "$0")/real"\n', "real": 'cmp "$2" "$3"\n'}
    )
    (folder / "checker").chmod(0o755)
    assert cp("test", "--all").returncode == 0
    (folder / "real").write_text("exit 1\n")
    assert cp("test", "--all").returncode == 1


def test_a_shell_checker_with_crlf_is_told_as_such(cp, problem):
    (problem({"checker": b"#!/bin/sh\r\nexit 0\r\n"}) / "checker").chmod(0o755)
    assert "CRLF" in cp("test", "1A").stderr


def test_a_folder_with_no_solution_py_is_not_called_absent(cp, archive):
    (archive / "solutions/codeforces/26D").mkdir(parents=True)
    assert "codeforces/26D has no solution.py" in cp("test", "26D").stderr


def test_names_in_another_letter_case_and_cases_in_a_subfolder_count(cp, problem, archive):
    folder = problem({"samples/more/2.in": "2", "samples/more/2.out": "5"})
    for name in ("solution.py", "samples", "problem.toml"):
        (folder / name).rename(folder / name.capitalize())
    assert cp("new", "1A").stdout.endswith("Solution.py\n")
    results = json.loads(cp("test", "--all", "--json").stdout)["results"]
    found = {(row["case"], row["verdict"]) for row in results}
    assert found == {("1", "AC"), ("Samples/more/2", "WA")}
    assert (archive / "dist/codeforces/1A.py").is_file() and len(list(folder.iterdir())) == 3


def test_a_solution_that_notepad_misnamed_is_not_skipped(cp, problem):
    problem({"solution.py": None, "solution.py.txt": "print(0)"})
    done = cp("test", "--all")
    assert done.returncode == 1 and "rename solution.py.txt to solution.py" in done.stderr
