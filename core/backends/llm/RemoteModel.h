#pragma once

#include "core/backends/llm/Account.h"

#include <QHash>
#include <QSet>

#include <mutex>

namespace clawd {

// A provider's models, over HTTP.
class RemoteModel : public LanguageModel {
public:
    // It is asked at each request, so that changed settings hold at once.
    using Chooser = std::function<Result<Account>(const Context&)>;
    explicit RemoteModel(Chooser choose) : m_choose(std::move(choose)) {}

    Result<Completion> complete(const Prompt& prompt, const Context& context) override;

private:
    Result<QString> modelFor(const Account& account, const Prompt& prompt, const Context& context);
    Result<Completion> completeAtOpenAi(const Account& account, const QString& model, const Prompt& prompt,
                                        const Context& context);

    const Chooser m_choose;
    std::mutex m_mutex;
    QHash<QString, QStringList> m_listed; // By base URL.
    QSet<QString> m_needResponsesApi;
};

// This also shows whether the key is good.
Result<QStringList> listModels(const Account& account, const Context& context);

} // namespace clawd
