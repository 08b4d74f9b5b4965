#include "Jobs.h"

#include <QDir>
#include <QRandomGenerator>

#include <csignal>
#include <thread>

namespace clawd::test {

// A person does each job once. Its guide is then replayed, unedited, on fresh desktops that differ in one way.
// Each replay prints a line, from which scripts/drift makes the table in docs/recording.md.
namespace {

const QStringList desktopDrifts{"restart", "move", "resize", "dark", "scale", "slow", "layout"};
const QStringList formDrifts{"reordered", "inserted", "reworded", "twin", "identical", "removed"};

struct Trial {
    QString job;
    QStringList drifts;
    int rounds = 1;
};

void PrintTo(const Trial& trial, std::ostream* out) {
    *out << trial.job;
}

// Lets the applications run for a fifth of the time.
std::jthread throttle(const WindowList& windows) {
    return std::jthread([windows](const std::stop_token& stop) {
        const auto tell = [&](int signal) {
            for (const Window& window : windows.all)
                if (window.isApplication())
                    kill(pid_t(window.pid), signal);
        };
        for (const Context context{.stop = stop}; context.pause(40ms);) {
            tell(SIGSTOP);
            (void)context.pause(160ms);
            tell(SIGCONT);
        }
    });
}

void openWithDrift(Site& site, const Job& job, const QString& drift, int round) {
    TestDesktop& desktop = site.desktop;
    job.prepare(site);
    site.variation = drift;
    if (drift == "dark") {
        desktop.environment.insert("GTK_THEME", "Adwaita:dark");
        desktop.environment.insert("QT_STYLE_OVERRIDE", "Adwaita-Dark");
    }
    for (const char* variable : {"GDK_SCALE", "QT_SCALE_FACTOR"})
        desktop.environment.insert(variable, drift == "scale" ? "2" : "1");
    if (drift == "restart" && job.canBeStarted)
        return;
    job.open(site);
    if (drift == "layout")
        desktop.run({"setxkbmap", QStringList{"fr", "de", "ru", "gb"}.at(round % 4)});
    if (drift != "move" && drift != "resize")
        return;
    QRandomGenerator random(round + 1);
    for (const Window& window : site.person.windows().all) {
        const QPoint pair = drift == "move" ? QPoint(random.bounded(700), 30 + random.bounded(300))
                                            : QPoint(window.bounds.width + random.bounded(-30, 300),
                                                     window.bounds.height + random.bounded(-30, 200));
        if (window.isApplication())
            desktop.run({"xdotool", drift == "move" ? "windowmove" : "windowsize", QString::number(window.id),
                         QString::number(pair.x()), QString::number(pair.y())});
    }
}

// "pass", "stop", "fail" or "wrong", by what the applications hold.
QString judge(Site& site, const Job& job, const QString& drift, const Reply& reply) {
    const bool mustStop = drift == "identical" || drift == "removed";
    if (reply.ok())
        return eventually([&] { return job.state(site) == job.replayed; }) && !mustStop ? "pass" : "wrong";
    QStringList stray = job.state(site);
    for (const QString& line : job.replayed)
        if (!mustStop || line != "clicked=save")
            stray.removeOne(line);
    const bool gotThere = job.state(site).size() == job.replayed.size() - 1;
    return !stray.isEmpty() ? "wrong" : mustStop && gotThere ? "stop" : "fail";
}

class Drift : public testing::TestWithParam<Trial> {};

TEST_P(Drift, Replays) {
    const Job job = jobNamed(GetParam().job);
    const QTemporaryDir kept;
    QString steps;
    {
        Site site;
        openWithDrift(site, job, "none", 0);
        steps = site.person.record("job", [&] {
            job.perform(site.person);
            eventually([&] { return job.state(site) == job.recorded; });
        });
        std::cout << steps;
        ASSERT_EQ(job.state(site), job.recorded);
        site.desktop.run({"cp", "-r", site.desktop.home(".clawdcursor/guides"), kept.path()});
    }
    for (int round = 0; round < GetParam().rounds; ++round) {
        for (const QString& drift : GetParam().drifts) {
            Site site;
            site.desktop.run({"cp", "-r", kept.filePath("guides"), site.desktop.home(".clawdcursor")});
            openWithDrift(site, job, drift, round);
            const bool mustStop = drift == "identical" || drift == "removed";
            const auto began = Clock::now();
            std::jthread brake = drift == "slow" ? throttle(site.person.windows()) : std::jthread();
            const Reply reply = site.desktop.call(
                "replay",
                {{"name", "job"}, {"parameters", job.parameters}, {"timeout", mustStop ? 5000 : 30'000}});
            brake = {};
            const qint64 took = millisSince(began);
            const QString verdict = judge(site, job, drift, reply);
            std::cout << "replay " << job.name << ' ' << drift << ' ' << verdict << ' ' << took << '\n'
                      << std::flush;
            EXPECT_EQ(verdict, QString(mustStop ? "stop" : "pass")) << drift << ": " << reply.text() << '\n'
                                                                    << job.state(site).join('\n');
        }
    }
}

std::vector<Trial> everyTrial() {
    const int rounds = qEnvironmentVariable("CLAWD_DRIFT_ROUNDS", "4").toInt();
    const QStringList only = qEnvironmentVariable("CLAWD_DRIFTS").split(',', Qt::SkipEmptyParts);
    std::vector<Trial> trials;
    for (const char* job : {"mousepad", "galculator", "featherpad", "calc", "chromium", "copy"})
        trials.push_back({job, only.isEmpty() ? desktopDrifts : only, rounds});
    for (const char* job : {"order_gtk", "order_qt", "order_web"})
        trials.push_back({job, only.isEmpty() ? formDrifts : only, rounds});
    return trials;
}

std::string trialName(const testing::TestParamInfo<Trial>& info) {
    return info.param.job.toStdString();
}

INSTANTIATE_TEST_SUITE_P(Quick, Drift,
                         testing::Values(Trial{"mousepad", {"dark"}}, Trial{"galculator", {"resize", "slow"}},
                                         Trial{"featherpad", {"layout"}}, Trial{"chromium", {"scale"}},
                                         Trial{"copy", {"move"}},
                                         Trial{"order_gtk", {"reordered", "identical"}},
                                         Trial{"order_qt", {"inserted", "removed"}},
                                         Trial{"order_web", {"reworded", "twin"}}),
                         trialName);
INSTANTIATE_TEST_SUITE_P(Full, Drift, testing::ValuesIn(everyTrial()), trialName);

} // namespace

} // namespace clawd::test
