from job import Job

ADD_LAYER, WIDTH, OK = (1338, 515), (743, 441), (705, 516)


class AddLayer(Job):
    """Adds a layer with its own line width to a drawing, and saves it."""

    packages = ["librecad"]
    recorded = {"layer": "Plumbing", "width": "0.13mm (ISO)"}
    replayed = {"layer": "Wiring", "width": "0.18mm (ISO)"}

    def prepare(self, home, is_replay):
        layers = "".join(f"0 LAYER 2 {name} 70 0 62 7 6 CONTINUOUS 370 0 " for name in self.layers(is_replay))
        words = f"0 SECTION 2 TABLES 0 TABLE 2 LAYER {layers} 0 ENDTAB 0 ENDSEC 0 SECTION 2 ENTITIES "
        words += "0 LINE 8 Walls 10 0 20 0 11 100 21 50 0 ENDSEC 0 EOF"
        (home / "floor.dxf").write_text("\n".join(words.split()) + "\n")

    def open(self, session):
        session.open("librecad", session.home / "floor.dxf", title="Welcome")
        session.person.click("OK")
        session.person.see_window("floor.dxf")

    def perform(self, person, values):
        person.click(ADD_LAYER)
        person.see_window("Layer Settings")
        person.type(values["layer"])
        person.click(WIDTH)
        person.click(values["width"], "list item")
        person.click(OK)
        person.press("ctrl+s")

    def stored(self, session):
        lines = [line.strip() for line in (session.home / "floor.dxf").read_text().splitlines()]
        records = []
        for code, value in zip(lines[::2], lines[1::2]):
            if code == "0":
                records.append({})
            if records:
                records[-1][code] = value
        layers = {one["2"]: (one["62"], one["6"].upper(), one["370"]) for one in records if one["0"] == "LAYER"}
        return layers, [one["8"] for one in records if one["0"] == "LINE"]

    def expected(self, values, is_replay):
        layers = {name: ("7", "CONTINUOUS", "0") for name in self.layers(is_replay)}
        return layers | {values["layer"]: ("7", "CONTINUOUS", values["width"][2:4])}, ["Walls"]

    def layers(self, is_replay):
        return ["0", "Doors", "Stairs", "Walls"] if is_replay else ["0", "Walls"]
