import re
from collections import Counter

from tests.support.contract import services
from tests.support.python_examples import page


def test_every_call_is_in_the_reference_with_its_comment():
    rows = re.findall(r"^\| `(\w+)` \| \[.*\) \| \w.* \|$", page("reference.md"), re.MULTILINE)
    assert {rpc.name for service in services() for rpc in service.methods} <= set(rows)


def test_every_link_of_the_reference_leads_to_one_heading():
    headings = re.findall(r"^#+ (.*)", page("reference.md"), re.MULTILINE)
    anchors = Counter(heading.lower().replace(".", "") for heading in headings)
    assert {anchors[link] for link in re.findall(r"\]\(#(.*?)\)", page("reference.md"))} == {1}
