#pragma once

#include "FakeHost.h"
#include "core/base/Files.h"

namespace clawd::test {

class Replaying : public FakeHost {
protected:
    // The steps as a guide stores them, with single quotes. Window 1 is the desktop's and window 2 the page.
    Recording recordingOf(QString steps) {
        const QString json = R"({'windows': [{'process': 'shop', 'title': 'Orders'},
                                             {'site': 'shop.example', 'title': 'Shop'},
                                             {'site': 'shop.example', 'title': 'Go on?', 'dialog': true}],
                                 'parameters': [{'name': 'name', 'default': 'Ada'}],
                                 'formatVersion': %2, 'steps': [%1]})";
        steps.replace("WINDOW", isInPage ? "'window': 2" : "'window': 1");
        const auto recording = Recording::fromJson(
            "job",
            *parseJsonObject(json.arg(steps, QString::number(format)).replace('\'', '"').toUtf8(), "steps"));
        require(recording, recording ? "" : recording.error().message);
        return *recording;
    }

    ReplayState replay(const Recording& recording, const ParameterValues& parameters = {}) {
        return *replayer.run({"shop", recording, parameters}, newContext());
    }
    ReplayState replay(const QString& steps, const ParameterValues& parameters = {}) {
        return replay(recordingOf(steps), parameters);
    }

    static QString linesOf(const ReplayState& state) {
        QStringList lines;
        for (const StepResult& step : state.steps)
            lines << lineOf(step);
        return lines.join('\n');
    }

    static QString clickOn(const QString& name, const QString& more = {}) {
        return QString("{'action': 'click', WINDOW, 'target': {'role': 'Button', 'name': '%1', 'id': 'main', "
                       "'selector': '#main', 'locators': ['id', 'name']}%2}")
            .arg(name, more);
    }

    int format = 1;
    bool isInPage = false;
    FakeWindow& window = desktop.open("shop", "Orders");
};

} // namespace clawd::test
