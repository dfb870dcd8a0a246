import io
import tomllib
import zipfile

CODE = "print(sum(map(int, input().split())))\n"


def payload(**changes):
    return {
        "name": "A. Sum",
        "url": "https://codeforces.com/contest/77/problem/A",
        "timeLimit": 1500,
        "memoryLimit": 128,
        "tests": [{"input": "1 2\n", "output": "3\n"}],
        "input": {"type": "stdin"},
        "output": {"type": "stdout"},
        **changes,
    }


def under(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def problems(root):
    return sorted(f"{path.parent.name}/{path.name}" for path in root.glob("solutions/*/*"))


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def facts(folder):
    return tomllib.loads((folder / "problem.toml").read_text(encoding="utf-8"))


def cases(folder):
    inputs = sorted((folder / "samples").glob("*.in"))
    return [(p.read_bytes().decode(), p.with_suffix(".out").read_bytes().decode()) for p in inputs]


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


CODEFORCES = """<title>Problem - B - Codeforces</title><a href="/gym/100001/submit">Submit</a>
<span class="tag-box"> dp </span><span class="tag-box">*1500</span>
<div class="problem-statement"><div class="header"><div class="title">B. "Q" &amp; A</div>
<div class="time-limit"><div class="property-title">ограничение</div><span>0,5 секунд</span></div>
<div class="memory-limit"><div class="property-title">memory</div>64 megabytes</div>
<div class="input-file"><div class="property-title">input</div>quiz.in</div>
<div class="output-file output-standard"><div class="property-title">output</div>stdout</div></div>
<div class="sample-test">
<div class="input"><div class="title">Input<div>Copy</div></div><pre>1 <br/>&lt;2<br/></pre></div>
<div class="output"><pre>
 3</pre></div>
<div class="input"><pre><div class="test-example-line">a</div><div class="test-example-line"><br>\
</div><div class="test-example-line">b</div><div class="test-example-line"></div></pre></div>
<div class="output"><pre>c
</pre></div></div></div>"""

ATCODER = """<span class="h2">C - 和 <a href="/contests/abc001/tasks/abc001_c/editorial">Help</a>
</span><p>Time Limit: 2.5 sec / Memory Limit: 1024 MiB</p><div id="task-statement">
<span class="lang-ja"><h3>入力</h3><pre>A B</pre>
<h3>入力例 1</h3><pre>1 2</pre><h3>出力例 1</h3><pre>3</pre><pre>an explanation</pre></span>
<span class="lang-en"><h3>Sample Input 1 <span>Copy</span></h3><pre>1 2</pre>
<h3>Sample Output 1</h3><pre>3</pre></span></div>"""

CSES = """<div class="title-block"><h1>Sum</h1>
<a class="current" href="/problemset/task/9/">Task</a>
</div><div class="content"><ul class="task-constraints"><li><b>Time limit:</b> 1.00 s</li>
<li><b>Memory limit:</b> 512 MB</li></ul><b id="example">Example</b>
Input: <code>1<br />
2</code> Output: <code>3</code> Since <code>1 + 2</code> is <code>3</code>.</div>"""

KATTIS = """<h1>Problem D<br>Sum</h1>
<a href="https://open.kattis.com/problems/sum/submit">Submit</a>
<div class="metadata-grid"><span>CPU Time limit</span><span>3 seconds</span>
<span>Memory limit</span><span>2 GB</span></div><table class="sample"><tr><th>In</th><th>Out</th>
</tr><tr><td></td><td><pre>3 </pre></td></tr></table>"""

CODECHEF = """{"problem_code": "SUM", "problem_name": "Sum", "max_timelimit": "0.5",
"problemComponents": {"sampleTestCases": [{"input": "9", "output": "9", "isDeleted": true},
{"input": "1 2", "output": "3", "isDeleted": false}]}}"""
