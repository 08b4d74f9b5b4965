#include "core/guides/FlowLoader.h"

#include "core/base/Text.h"
#include "core/guides/FlowCheck.h"
#include "core/guides/files/FlowFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QScopeGuard>

namespace clawd {
namespace {

QString identityOf(const Recording& flow, const QString& guide) {
    return flow.file.isEmpty() ? guide + '/' + flow.name : QFileInfo(flow.file).canonicalFilePath();
}

RecordedWindow homeOf(const GuideFile& file) {
    const QStringList processes = file.guide->list("processNames");
    const QStringList sites = file.guide->list("domainHints");
    if (processes.isEmpty() && !sites.isEmpty())
        return {.site = sites.first()};
    return {.process = file.key};
}

} // namespace

Result<Recording> FlowLoader::load(Recording flow, const QString& guide) {
    flow.numberSteps();
    if (const auto file = guide.isEmpty() ? Error() : m_guides.find(guide))
        flow.home = homeOf(*file);
    m_callers << identityOf(flow, guide);
    const auto leave = qScopeGuard([this] { m_callers.removeLast(); });

    flow.called.clear();
    for (const ListedStep& listed : flow.allSteps()) {
        const auto* call = listed.step->as<action::Call>();
        if (!call || flow.called.contains(call->flow))
            continue;
        const auto callee = loadCalled(call->flow, flow, guide);
        if (!callee)
            return Error{callee.error().code, prefixFor(flow, *listed.step) + callee.error().message,
                         callee.error().hint};
        flow.called[call->flow] = *callee;
    }
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto& callee : std::as_const(flow.called))
        hash.addData(callee->wholeDigest().toLatin1());
    flow.callsDigest = flow.called.isEmpty() ? QString() : QString::fromLatin1(hash.result().toHex().left(32));
    TRY(checkFlow(flow));
    return flow;
}

Result<std::shared_ptr<const Recording>> FlowLoader::loadCalled(const QString& name, const Recording& caller,
                                                                const QString& guide) {
    Result<StoredRecording> found = Error{ErrorCode::NotFound};
    if (hasFlowSuffix(name) && !caller.file.isEmpty()) {
        TRY_SET(const Recording read,
                readFlowFile(QDir::cleanPath(QFileInfo(caller.file).dir().filePath(name))));
        found = StoredRecording{{}, read};
    } else if (!guide.isEmpty()) {
        found = m_guides.recording(name, guide);
    }
    if (!found)
        found = m_guides.recording(name, {});
    TRY(found);

    const QString identity = identityOf(found->recording, found->key);
    if (m_callers.contains(identity))
        return Error{ErrorCode::InvalidArgument,
                     QString("%1 would call itself, which a flow may not.").arg(quoted(name))};
    if (!m_loaded.contains(identity)) {
        if (m_callers.size() > Recording::deepestNesting || m_loaded.size() >= mostFlows)
            return Error{ErrorCode::InvalidArgument, QString("A flow may call up to %1 others, %2 levels deep.")
                                                         .arg(mostFlows)
                                                         .arg(Recording::deepestNesting)};
        TRY_SET(const Recording loaded, load(found->recording, found->key));
        m_loaded[identity] = std::make_shared<const Recording>(loaded);
    }
    return m_loaded[identity];
}

} // namespace clawd
