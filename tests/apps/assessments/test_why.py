import html
import re
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from apps.assessments.diagram import NODE_WIDTH, diagram
from apps.assessments.layout import EXPLAINED
from apps.graph.models import Proposal
from tests.films import dicom


def test_every_item_opens_its_facts_with_their_source(open_case, link_model):
    desk = open_case(dicom(), text="cough, weight loss, no fever", allergy="contrast")
    page = desk.client.get(desk.case.get_absolute_url()).text
    urls = re.findall(r'hx-get="(\S+/why/(\w+)/(\d+))"', page)
    result = desk.result
    assert len(urls) == sum(len(result[section]) for section in EXPLAINED)
    for url, section, position in urls:
        why, item = desk.client.get(url).text, result[section][int(position)]
        if section == "findings":
            assert f"/heat/{position}.jpg" in why
        terms = item.get("evidence", []) + item.get("warnings", [])
        for fact in (fact for term in terms for fact in term["facts"]):
            assert f"{html.escape(fact['sentence'])}." in why
            assert "<svg" in why
            assert "Starter graph (model-written), not clinician-reviewed" in why


def test_a_condition_shows_the_regions_that_speak_for_it(open_case):
    desk = open_case(dicom())
    at = [c["name"] for c in desk.result["differential"]].index("Pulmonary metastases")
    why = desk.client.get(f"{desk.case.get_absolute_url()}why/differential/{at}")
    shown = {finding["name"] for finding in why.context["regions"]}
    assert "Mass" in shown
    assert shown <= {finding["name"] for finding in desk.result["findings"] if finding["flagged"]}


def test_reporting_a_problem_puts_that_fact_in_the_curators_queue(open_case):
    desk = open_case(text="cough")
    why = desk.client.get(f"{desk.case.get_absolute_url()}why/differential/0").text
    url = html.unescape(re.search(r'href="([^"]+)"[^>]*>Report a problem', why)[1])
    filled = desk.client.get(url).context["form"].initial
    desk.client.post(url, filled | {"action": "retire", "why": "Wrong."})

    fact = desk.result["differential"][0]["evidence"][0]["facts"][0]
    proposal = Proposal.objects.get(status="open")
    assert (proposal.head.key, proposal.tail.key) == (fact["head_id"], fact["tail_id"])


@given(st.lists(st.tuples(*[st.sampled_from("abcdefgh")] * 2), min_size=1, max_size=6))
def test_a_picture_holds_every_fact_and_no_two_boxes_overlap(pairs):
    facts = [
        {"head": head, "head_id": head, "relation": "is_a", "tail": tail, "tail_id": tail}
        for head, tail in pairs
    ]
    drawn = diagram([{"weight": 1, "facts": facts}])
    assert len(drawn.links) == len(set(pairs))
    assert {node.lines[0] for node in drawn.nodes} == {end for pair in pairs for end in pair}
    for one, other in combinations(drawn.nodes, 2):
        assert abs(one.x - other.x) > NODE_WIDTH or abs(one.y - other.y) > 34
