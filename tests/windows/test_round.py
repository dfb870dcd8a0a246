from tests.support import write_files

SOLUTION = "for _ in range(int(input())):\n    print(min(int(input()), 2))\n"
FILES = {"solution.py": SOLUTION, "samples/1.in": "3\n1\n2\n3\n", "samples/1.out": "1\n2\n3\n"}


def test_a_letter_a_failing_test_case_and_a_run_on_a_case(archive, cpkit):
    write_files(archive / "solutions/codeforces/7A", FILES)
    shown = cpkit("test", "a").stdout
    assert "test case 3 of 3 is the first to differ\n  its input\n    3\n" in shown
    assert cpkit("run", "--case", "1").stdout == "1\n2\n2\n"
