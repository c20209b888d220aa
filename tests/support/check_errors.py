"""Prints where zh-errors.txt and the error messages in src disagree."""
import pathlib
import re
import sys

ROOT = pathlib.Path(__file__).resolve().parents[2]
TABLE = ROOT / "assets/translations/zh-errors.txt"
ENGLISH_ONLY = ("manual", "path")
STRING = r'"((?:[^"\\]|\\.)*)"'
ARGUMENT = r"(?:[^,;()]|\([^;()]*\))+,\s*"
CALL = re.compile(
    r"(?:\b(?:fail|fail_errno|misuse|problem_prefix|problem_set_errno)\("
    rf"|\bproblem_set\({ARGUMENT})"
    rf"{ARGUMENT}(?P<format>(?:{STRING}\s*)+)(?P<after>.)"
)
ENTRY = re.compile(r'^(?:en "(.*)"\nzh "(.+)"|([^#\n].*))$', re.M)
CONVERSION = re.compile(r"%(?:(\d+)\$)?([-+# 0-9.*hlzj]*[a-zA-Z%])")


def used_formats(faults):
    """Maps each format to where it is used."""
    used = {}
    for path in sorted((ROOT / "src").glob("*/*.[ch]")):
        if path.parent.name in ENGLISH_ONLY:
            continue
        source = re.sub(rf"{STRING}|'\\?.'|(/\*.*?\*/)", without_comment,
                        path.read_text("utf-8"), flags=re.S)
        for call in CALL.finditer(source):
            line = source.count("\n", 0, call.start()) + 1
            place = f"{path.relative_to(ROOT)}:{line}"
            text = "".join(re.findall(STRING, call["format"]))
            used[re.sub(r"\\(.)", r"\1", text)] = place
            if call["after"] not in ",)":
                faults.append(f"{place}: a format must have no macro in it")
            if "strerror" in source[call.end():source.find(";", call.end())]:
                faults.append(f"{place}: use fail_errno, not strerror")
    used.pop("%s", None)
    source = (ROOT / "src/base/error_translation.c").read_text("utf-8")
    codes = re.findall(r"NAMED\((E\w+)", source)
    for key in codes + ["standard input", "system error"]:
        used[key] = "src/base/error_translation.c"
    return used


def without_comment(match):
    return "\n" * match[0].count("\n") if match[2] else match[0]


def table_entries(faults):
    entries = {}
    for block in ENTRY.finditer(TABLE.read_text("utf-8")):
        if block[3]:
            faults.append(f"not part of an en and zh pair: {block[3]}")
        elif block[1] in entries:
            faults.append(f'given twice: en "{block[1]}"')
        else:
            entries[block[1]] = block[2]
    return entries


def conversions(text):
    found = [match for match in CONVERSION.findall(text) if match[1] != "%"]
    return sorted((int(stated or i), kind)
                  for i, (stated, kind) in enumerate(found, 1))


def conversions_match(english, chinese):
    ours, theirs = conversions(english), conversions(chinese)
    return len(ours) == len(theirs) and all(
        a == b or (a[1].endswith("s") and b == (a[0], ".0s"))
        for a, b in zip(ours, theirs))


def main():
    faults = []
    used, entries = used_formats(faults), table_entries(faults)
    for text, place in used.items():
        if text not in entries:
            faults.append(f'{place}: add to {TABLE.name}:\n'
                          f'en "{text}"\nzh "..."')
        elif not conversions_match(text, entries[text]):
            faults.append('the conversions differ:\n'
                          f'en "{text}"\nzh "{entries[text]}"')
    faults += [f'unused, so remove it: en "{text}"'
               for text in entries if text not in used]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


sys.exit(main())
