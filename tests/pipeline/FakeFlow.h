#pragma once

#include "FakeReplay.h"
#include "core/guides/files/FlowFile.h"

namespace clawd::test {

// Runs flows that are written in YAML, in the window "Orders" of the application "shop".
class Flows : public Replaying {
protected:
    Flows() { window.addLabel("Order entry"); }

    Recording flowOf(const QString& yaml) const {
        const QString place = isInPage ? "\nsite: shop.example\n" : "\napp: shop\n";
        const auto flow = parseFlow((yaml + place).toUtf8(), "flow.yaml");
        require(flow, flow ? "" : flow.error().sentence());
        return *flow;
    }
    ReplayState run(const QString& yaml, const ParameterValues& parameters = {}) {
        const auto state = replayer.run({.recording = flowOf(yaml), .parameters = parameters}, newContext());
        require(state, state ? "" : state.error().sentence());
        return *state;
    }
    void install(const QString& name, const QString& yaml) {
        Recording flow = flowOf(yaml);
        flow.name = name;
        flow.file.clear();
        require(guides.update("shop",
                              [&](Guide& guide) {
                                  guide.setRecording(flow);
                                  return Status();
                              }),
                "installing " + name);
    }
    // A dialog with a text and one button, which closes it.
    FakeWindow& showDialog(const QString& title, const QString& text, const QString& button = "OK") {
        FakeWindow& dialog = desktop.openDialog(window, title);
        dialog.addLabel(text);
        dialog.addButton(button, [this, &dialog] { desktop.close(dialog); });
        return dialog;
    }
    static testing::AssertionResult isConfirmed(const ReplayState& state) {
        return testing::AssertionResult(state.isConfirmed()) << linesOf(state);
    }
    static testing::AssertionResult stopsWith(const ReplayState& state, const QString& words) {
        return state.failure() ? holds(state.failure()->error->sentence(), words)
                               : testing::AssertionFailure() << linesOf(state);
    }
    QStringList received() const { return desktop.received + browser.received; }
};

} // namespace clawd::test
