#include "app/cli/RowExchange.h"

#include "app/cli/RunPreparation.h"
#include "app/cli/RunSupport.h"
#include "core/base/Text.h"
#include "core/safety/Permission.h"

#include <QJsonDocument>
#include <iostream>

namespace clawd {
namespace {

// None once the other program has gone.
std::optional<QJsonObject> readMessage() {
    std::string line;
    if (!std::getline(std::cin, line))
        return std::nullopt;
    return QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
}

QJsonObject flowFacts(const Recording& flow) {
    return {{"flow", flow.name}, {"digest", flow.wholeDigest()}, {"canLookUp", !flow.alreadyDone.isEmpty()}};
}

void moveIntoFolder(JournalEntry& entry, const PictureFolder& pictures) {
    entry.steps = pictures.keep(entry.steps, true);
    for (QJsonValueRef attempt : entry.earlier) {
        QJsonObject kept = attempt.toObject();
        kept["steps"] = pictures.keep(kept["steps"].toArray(), true);
        attempt = kept;
    }
}

// The rows of one run, on one desktop.
class RowReceiver {
public:
    RowReceiver(const Recording& flow, Journal& journal, std::optional<QJsonObject>& order)
        : m_flow(flow), m_journal(journal), m_order(order), m_run(order->value("run").toObject()) {}

    // This machine's own values win, since a path may be another here.
    Status plan(const ParameterValues& ownValues) {
        const QJsonObject fixed = m_run["fixed"].toObject();
        const QStringList columns = m_order->value("row")["inputs"].toObject().keys();
        for (const QString& name : fixed.keys() + columns) {
            const Parameter* parameter = m_flow.parameter(name);
            if (!parameter || parameter->secret)
                return Error{ErrorCode::InvalidArgument,
                             QString("A row may not give the value of %1.").arg(quoted(name))};
            if (fixed.contains(name)) {
                rows.fixed[name] = fixed[name].toString();
            } else {
                rows.columns << rows.parameters.size();
                rows.parameters << *parameter;
                rows.sheet.columns << name;
            }
        }
        rows.fixed.insert(ownValues);
        addRow();
        return {};
    }

    // None once an order is for another run, which then stays in `order`.
    std::optional<qsizetype> next(Progress& progress) {
        if (std::exchange(m_hasBegun, true)) {
            printJson(QJsonObject{{"finished", true}, {"halts", progress.stopReason().has_value()}});
            m_order = progress.stopReason() ? std::nullopt : readMessage();
            if (!m_order || m_order->value("run") != m_run)
                return std::nullopt;
            addRow();
        }
        // It counts from now, since the clock of the machine that submitted the row may differ.
        JournalEntry before = JournalEntry::fromJson(m_order->value("entry").toObject());
        before.id = rows.rows.last().id;
        m_journal.beforeAdding = {};
        if (const Status kept = m_journal.add(before, true); !kept) {
            progress.stop(kept.error());
            return std::nullopt;
        }
        m_journal.beforeAdding = handOver;
        return rows.rows.size() - 1;
    }

    RowPlan rows;

private:
    static Status handOver(const JournalEntry& entry) {
        printJson(QJsonObject{{"entry", entry.toJson()}});
        if (readMessage().value_or(QJsonObject()).value("kept").toBool())
            return {};
        return Error{ErrorCode::NotResponding,
                     "The scheduler has not stored the row's state, so the row was left."};
    }

    void addRow() {
        const QJsonObject json = m_order->value("row").toObject();
        const JournalEntry given = JournalEntry::fromJson(json);
        PlannedRow row{.id = given.id, .state = given.state, .keepsPictures = json["keepsPictures"].toBool()};
        for (const Parameter& parameter : std::as_const(rows.parameters))
            row.values << given.inputs[parameter.name].toString();
        rows.sheet.rows << SheetRow{.line = row.state.line, .cells = row.values};
        rows.rows << row;
    }

    const Recording& m_flow;
    Journal& m_journal;
    std::optional<QJsonObject>& m_order;
    const QJsonObject m_run;
    bool m_hasBegun = false;
};

} // namespace

Status coordinateRows(const Recording& flow, const RowPlan& plan, const RowRun& run, Journal& journal,
                      Millis storeTime, const PictureFolder& pictures) {
    QJsonObject fixed;
    for (const auto& [name, value] : plan.fixed.asKeyValueRange())
        if (!flow.parameter(name)->secret)
            fixed[name] = value;
    QJsonObject facts = flowFacts(flow);
    facts["total"] = plan.rows.size();
    facts["run"] = QJsonObject{
        {"fixed", fixed}, {"storeTime", qint64(storeTime.count())}, {"pictures", !pictures.folder.isEmpty()}};
    printJson(facts);
    while (const auto request = readMessage()) {
        const qsizetype row = request->value("row").toInteger(-1);
        if (row < 0 || row >= plan.rows.size())
            return Error{ErrorCode::InvalidArgument, "The sheet has no such row."};
        QJsonObject described = run.entryFor(row, CaseStatus::Pending, {}).toJson();
        described["keepsPictures"] = plan.rows[row].keepsPictures;
        if (request->contains("entry")) {
            JournalEntry entry = JournalEntry::fromJson(request->value("entry").toObject());
            entry.id = plan.rows[row].id;
            moveIntoFolder(entry, pictures);
            TRY(journal.add(entry, true));
        }
        TRY_SET(JournalEntry entry, journal.read(plan.rows[row].id));
        entry.steps = entry.earlier = {};
        const RowRun::Next next = run.nextFor(row);
        printJson(QJsonObject{{"row", described},
                              {"entry", entry.toJson()},
                              {"isOpen", next == RowRun::Next::Enter || next == RowRun::Next::LookUp}});
    }
    return journal.sync();
}

Result<int> workOnRows(const Invocation& invocation, const StoredRecording& stored,
                       const ParameterValues& ownValues) {
    const Recording& flow = stored.recording;
    TRY_SET(HostWorker::Options options, workerOptionsOf(invocation, "run", true));
    options.guide = stored.key;
    TRY(chooseProfile(invocation.flags, 1, options));
    TRY(Permission("run").mayAct());
    const QTemporaryDir scratch;
    TRY_SET(const auto journal, Journal::open(scratch.filePath("rows.journal")));
    printJson(flowFacts(flow));

    Progress progress;
    options.tell = std::bind_front(&Progress::tell, &progress);
    const auto enterRun = [&](std::optional<QJsonObject>& order) -> Status {
        const QJsonValue settings = order->value("run");
        RowReceiver receiver(flow, *journal, order);
        TRY(receiver.plan(ownValues));
        HostWorker::Options ofRun = options;
        ofRun.arguments["pictures"] = settings["pictures"];
        TRY(prepareWithPerson(invocation, flow, receiver.rows, 1, ofRun));
        RowRun run(flow, receiver.rows, *journal, progress,
                   {.storeTime = Millis(settings["storeTime"].toInteger())});
        run.setPictureFolder({.staysInline = true});
        HostWorker worker(ofRun);
        run.work(worker, [&] { return receiver.next(progress); });
        return {};
    };
    followProgress(invocation, progress, [&] {
        for (auto order = readMessage(); order && !progress.stopReason();)
            if (const Status entered = enterRun(order); !entered)
                progress.stop(entered.error());
    });
    return progress.stopReason() ? Result<int>(*progress.stopReason()) : 0;
}

} // namespace clawd
