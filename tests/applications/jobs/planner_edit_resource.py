from xml.etree import ElementTree

from job import Job


class EditResource(Job):
    """Makes a project's resource a material, gives it a short name and a cost, and saves the project."""

    packages = ["planner"]
    recorded = {"short": "SCF", "cost": "35"}
    replayed = {"short": "Frame", "cost": "18"}

    def prepare(self, home, is_replay):
        resources = "".join(
            f'<resource id="{number}" name="{name}" short-name="" type="{kind}" units="0" email="" note="" '
            f'std-rate="{cost}"/>'
            for number, (name, kind, cost) in enumerate(self.earlier_resources(is_replay), 1))
        (home / "house.planner").write_text(f"""<?xml version="1.0"?>
<project name="House" company="" manager="" phase="" project-start="20260302T000000Z" mrproject-version="2"
 calendar="1"><properties/><phases/><calendars><day-types>
<day-type id="0" name="Working" description=""/><day-type id="1" name="Nonworking" description=""/>
<day-type id="2" name="Use base" description=""/></day-types><calendar id="1" name="Default">
<default-week mon="0" tue="0" wed="0" thu="0" fri="0" sat="1" sun="1"/><overridden-day-types>
<overridden-day-type id="0"><interval start="0800" end="1600"/></overridden-day-type></overridden-day-types>
<days/></calendar></calendars><tasks/><resource-groups/><resources>{resources}</resources><allocations/>
</project>""")

    def open(self, session):
        session.open("planner", session.home / "house.planner", title="House")

    def perform(self, person, values):
        person.click((42, 311))
        person.click("Scaffolding", button=3)
        person.click("Edit Resource Properties...")
        person.click((446, 234))
        person.type(values["short"])
        person.click("Work", "combo box")
        person.click("Material")
        person.click((446, 394), count=3)
        person.type(values["cost"])
        person.click("Close")
        person.click("Save", "push button")

    def stored(self, session):
        root = ElementTree.parse(session.home / "house.planner")
        fields = ("name", "type", "std-rate", "short-name", "email", "note")
        return {"tasks": [task.get("name") for task in root.iter("task")],
                "resources": sorted(tuple(map(one.get, fields)) for one in root.iter("resource"))}

    def expected(self, values, is_replay):
        resources = [(name, "2", values["cost"], values["short"], "", "") if name == "Scaffolding"
                     else (name, kind, cost, "", "", "")
                     for name, kind, cost in self.earlier_resources(is_replay)]
        return {"tasks": [], "resources": sorted(resources)}

    def earlier_resources(self, is_replay):
        more = [("Roofer", "1", "48"), ("Crane", "2", "120")] if is_replay else []
        return more + [("Plumber", "1", "55"), ("Scaffolding", "1", "10")]
