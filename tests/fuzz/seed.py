"""Fills a folder with a target's first inputs, and writes its dictionary: seed.py TARGET FOLDER DICTIONARY."""
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
SMALL_RULEBOOKS = [*ROOT.glob("docs/examples/*.xml"), *ROOT.glob("tests/grimoire/version-1/*.xml")]
RULEBOOKS = [*ROOT.glob("data/systems/[!s]*.xml"), *SMALL_RULEBOOKS]
GRIMOIRES = [*ROOT.glob("data/grimoires/*.heddle"), *ROOT.glob("tests/grimoire/version-1/*.heddle")]
MARKUP = ["<!--", "-->", "<![CDATA[", "]]>", "<?x ?>", "&amp;", "&#13;", " xmlns:x='x'", " xmlns='x'", " x:x='x'",
          " xml:space='preserve'", "<x>", "</x>", "<x/>"]


def grimoires() -> Iterator[bytes]:
    """Each file, and each of its weaves alone with what that needs: small inputs run faster."""
    for path in GRIMOIRES:
        yield path.read_bytes()
        root = ElementTree.parse(path).getroot()
        for weave in root.findall("weave"):
            small = ElementTree.Element(root.tag, root.attrib)
            small.append(weave)
            small[0].attrib.pop("scene", None)
            yield ElementTree.tostring(small)


def rulebooks() -> Iterator[bytes]:
    """Each rulebook without its prose, which is most of its size and none of its logic."""
    for path in RULEBOOKS:
        root = ElementTree.parse(path).getroot()
        for parent in root.iter():
            parent.attrib.pop("help", None)
            for tag in ("lesson", "example", "reference", "combination", "meaning"):
                for child in parent.findall(tag)[1:]:
                    parent.remove(child)
        yield ElementTree.tostring(root)


def formulas() -> Iterator[bytes]:
    return (line for line in Path(__file__).with_name("formulas.txt").read_bytes().splitlines())


def rolls() -> Iterator[bytes]:
    return (line for line in Path(__file__).with_name("rolls.txt").read_bytes().splitlines())


def lists() -> Iterator[bytes]:
    return (path.read_bytes() for path in ROOT.glob("tests/lists/inputs/*.?sv"))


def words(target: str, inputs: list[bytes]) -> set[str]:
    if target == "list":
        return {"<b>", "</b>", "<i>", "</i>", "<br>", "<li>", "<p>", "**", "|-|", "```", "Name", "Secret", "detail:"}
    text = b"\n".join(inputs).decode()
    if target == "formula":
        return set(re.findall(r"[a-z_.]+\(?", text))
    if target == "notation":
        return set(re.findall(r"[a-z!<>=]+", text))
    tags = set(re.findall(r"<([a-z-]+)", text))
    return {*MARKUP, *re.findall(r' [a-z_-]+="', text), *(f"<{tag}" for tag in tags), *(f"</{tag}>" for tag in tags)}


def main(target: str, folder: str, dictionary: str) -> None:
    seeds = {"grimoire": grimoires, "rulebook": rulebooks, "formula": formulas, "list": lists, "notation": rolls}
    inputs = list(seeds[target]())
    for number, data in enumerate(inputs):
        Path(folder, f"seed-{number}").write_bytes(data)
    quoted = (word.replace('"', '\\"') for word in sorted(words(target, inputs)))
    Path(dictionary).write_text("".join(f'"{word}"\n' for word in quoted))


if __name__ == "__main__":
    main(*sys.argv[1:])
