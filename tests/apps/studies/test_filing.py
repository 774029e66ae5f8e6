import pytest

from apps.accounts.models import AuditEvent
from apps.studies.models import Film, Patient, Study
from tests.apps.uploading import assessed, files, work
from tests.films import dicom, picture, raster

JANE = {"PatientID": "7", "PatientName": "Doe^Jane", "PatientBirthDate": "19700101"}


@pytest.fixture
def api(api_of):
    return api_of("clinician")


def of(study, **elements):
    return dicom(**JANE | {"StudyInstanceUID": f"1.2.{study}"} | elements)


def test_the_header_gives_the_study_and_the_patients_age_and_sex(api):
    name = {"SpecificCharacterSet": "ISO_IR 192", "PatientName": "Yamada^Tarou=山田^太郎"}
    report = assessed(
        api, of(1, **name, PatientSex="M", AccessionNumber="A9", StudyDate="20200102")
    )
    assert report["study"] | {"id": 0, "films": 0} == {
        "id": 0,
        "films": 0,
        "patient_id": "7",
        "patient_name": "Yamada, Tarou (山田, 太郎)",
        "birth_date": "1970-01-01",
        "sex": "male",
        "age": 50,
        "date": "2020-01-02",
        "accession": "A9",
        "held": False,
    }
    assert (report["understood"]["age"], report["understood"]["sex"]) == (50, "male")
    assert report["cautions"] == []


def test_what_was_typed_outranks_the_header_and_the_difference_is_shown(api):
    report = assessed(api, of(1, PatientAge="050Y", PatientSex="F"), age=80, sex="male")
    assert (report["understood"]["age"], report["understood"]["sex"]) == (80, "male")
    assert ["header gives the" in caution for caution in report["cautions"]] == [True, True]


@pytest.mark.parametrize(
    ("data", "typed"),
    [(of(1, PatientAge="017Y"), {}), (raster(), {"age": 0})],
    ids=["header", "typed"],
)
def test_a_childs_film_says_that_the_model_learned_from_adults(api, browser_of, data, typed):
    report = assessed(api, data, **typed)
    assert "trained on adults" in report["cautions"][0]
    assert "trained on adults" in browser_of("clinician").get(report["page"]).text


def test_a_study_is_assessed_on_its_frontal_and_shows_both_films(api, browser_of):
    lateral, frontal = of(1, stored=picture()[:, :230], ViewPosition="LL"), of(1)
    url = api.post("/api/v1/studies/", files(lateral, frontal)).json()["url"]
    Film.objects.get(assessments__file_name="film0").assessments.get().run_here()
    assert api.get(url).json()["status"] == "running"  # not "refused", with a frontal to come

    upload = work().upload
    report = api.get(url).json()
    assert (report["status"], report["file"]) == ("done", "film1")
    films = report["study"]["films"]
    assert [(film["view"], film["this"]) for film in films] == [("PA", True), ("LL", False)]
    browser = browser_of("clinician")
    page = browser.get(upload.get_absolute_url(), follow=True).text
    assert all(f"/studies/films/{film['id']}.jpg" in page for film in films)
    assert "Refused" not in browser.get("/").text


def test_a_damaged_film_of_an_assessed_study_stays_in_sight(api, browser_of):
    answer = api.post("/api/v1/studies/", files(of(1), of(1)[:-999])).json()
    damaged = work()
    good, bad = (api.get(image["url"]).json() for image in answer["images"])
    assert (good["status"], bad["status"]) == ("done", "refused")
    browser = browser_of("clinician")
    assert all(damaged.get_absolute_url() in browser.get(url).text for url in ("/", good["page"]))


def test_anonymised_people_who_share_a_study_uid_are_kept_apart(api):
    nobody = dict.fromkeys(JANE, "")
    assessed(api, of(1, **nobody, PatientSex="F"), of(1, **nobody, PatientSex="M"))
    assert (Study.objects.count(), Patient.objects.count()) == (2, 0)


def test_the_same_file_twice_is_one_image(api):
    data = of(1)
    first = api.post("/api/v1/studies/", files(data, data)).json()
    later = assessed(api, data, text="cough")
    assert len(first["images"]) == Film.objects.count() == len(later["study"]["films"]) == 1
    assert later["understood"]["present"] == ["Cough"]


@pytest.mark.parametrize(
    "same",
    [{"PatientName": "DOE^JANE^^^"}, {"PatientName": "D'oe, Ja-ne"}, {"PatientBirthDate": ""}],
)
def test_another_spelling_or_a_blank_is_the_same_patient(api, same):
    assessed(api, of(1), of(2, **same))
    assert Patient.objects.get().studies.count() == 2


def test_the_same_id_from_another_issuer_is_another_patient(api):
    assessed(api, of(1), of(2, IssuerOfPatientID="Elsewhere", PatientName="Roe^Ann"))
    assert [patient.studies.count() for patient in Patient.objects.all()] == [1, 1]


def test_a_birth_date_once_learned_is_held_against_later_studies(api):
    assessed(api, of(1, PatientBirthDate=""), of(2))
    assert assessed(api, of(3, PatientBirthDate="19800101"))["study"]["held"]


@pytest.mark.parametrize("study", [1, 2], ids=["same study uid", "another study"])
@pytest.mark.parametrize(
    "other", [{"PatientName": "Roe^Ann"}, {"PatientBirthDate": "19700102"}, {"PatientSex": "M"}]
)
def test_the_same_id_with_another_name_or_birth_date_is_held(api, browser_of, study, other):
    assessed(api, of(1))
    report = assessed(api, of(study, **other))
    assert (report["status"], report["study"]["held"]) == ("done", True)
    assert len(report["study"]["films"]) == Patient.objects.get().studies.count() == 1
    assert "1 study is held" in browser_of("clinician").get("/").text


@pytest.mark.parametrize(("same_person", "patients"), [(True, 1), (False, 2)])
def test_a_ruling_is_audited_made_once_and_holds_for_later_studies(
    api, browser_of, same_person, patients
):
    assessed(api, of(1), of(2, PatientName="Roe^Jane"), of(3, PatientName="Roe^Jane"))
    url = f"/studies/{Study.objects.filter(held=True).first().pk}/identify"
    ruling = {"patient": Patient.objects.get().pk if same_person else "another"}
    assert browser_of("curator").post(url, ruling).status_code == 403
    browser = browser_of("clinician")
    assert [browser.post(url, ruling).status_code for _ in range(2)] == [302, 409]

    assessed(api, of(4, PatientName="Roe^Jane"))
    assert not Study.objects.filter(held=True).exists()
    assert Patient.objects.count() == patients
    assert Patient.objects.last().studies.filter(name="Roe^Jane").count() == 3
    assert [event.user.username for event in AuditEvent.objects.all()] == ["clinician-at-page"] * 2
