#include "core/backends/llm/Providers.h"

#include <QCollator>
#include <QRegularExpression>

namespace clawd {

const QList<Provider>& providers() {
    static const QList<Provider> table{
        {"anthropic",
         "https://api.anthropic.com/v1",
         {"ANTHROPIC"},
         "^claude-haiku-",
         "^claude-sonnet-",
         {"sk-ant-"}},
        {"openai",
         "https://api.openai.com/v1",
         {"OPENAI"},
         "^gpt-[0-9.]+-mini$",
         "^gpt-[0-9.]+$",
         {"sk-proj-", "sk-svcacct-"}},
        {"gemini",
         "https://generativelanguage.googleapis.com/v1beta/openai",
         {"GEMINI", "GOOGLE"},
         "gemini-[0-9.]+-flash$",
         "gemini-[0-9.]+-flash$",
         {"AIza", "AQ."},
         {"google"}},
        {"kimi",
         "https://api.moonshot.ai/v1",
         {"KIMI", "MOONSHOT"},
         "^kimi-k[0-9.]+$",
         "^kimi-k[0-9.]+$",
         {},
         {"moonshot"}},
        {"groq",
         "https://api.groq.com/openai/v1",
         {"GROQ"},
         "gpt-oss-[0-9]+b$|versatile",
         R"(scout|vision|qwen3\.[5-9])",
         {"gsk_"}},
        {"together",
         "https://api.together.xyz/v1",
         {"TOGETHER"},
         "Llama-[0-9.]+-70B-Instruct-Turbo$",
         "Maverick|-VL-"},
        {"deepseek",
         "https://api.deepseek.com/v1",
         {"DEEPSEEK"},
         "^deepseek-(chat|.*flash)$",
         "^deepseek-flash$|vision"},
        {"mistral",
         "https://api.mistral.ai/v1",
         {"MISTRAL"},
         "^mistral-small-latest$",
         "^mistral-medium-latest$"},
        {"xai",
         "https://api.x.ai/v1",
         {"XAI", "GROK"},
         "^grok-[0-9.]+(-mini)?$",
         "^grok-[4-9][0-9.]*$",
         {"xai-"},
         {"grok"}},
        {"alibaba",
         "https://dashscope.aliyuncs.com/compatible-mode/v1",
         {"DASHSCOPE", "ALIBABA", "QWEN"},
         "^qwen[0-9.]*-plus$",
         "^qwen[0-9.]*-vl-plus$",
         {},
         {"qwen", "dashscope"}},
        {"fireworks",
         "https://api.fireworks.ai/inference/v1",
         {"FIREWORKS"},
         "gpt-oss-[0-9]+b$|70b-instruct$",
         "-vl-",
         {"fw_"}},
        {"cohere",
         "https://api.cohere.ai/compatibility/v1",
         {"COHERE", "CO"},
         "^command-a-[0-9]",
         "^command-a-vision"},
        {"perplexity",
         "https://api.perplexity.ai",
         {"PERPLEXITY", "PPLX"},
         "^sonar$",
         "^sonar-pro$",
         {"pplx-"},
         {"pplx"}},
        {"ollama", "http://127.0.0.1:11434/v1", {}, ".", "llava|vl\\b|vision|gemma[3-9]|minicpm-v"}};
    return table;
}

const Provider* providerNamed(const QString& name) {
    const QString wanted = name.trimmed().toLower();
    const auto found = std::ranges::find_if(
        providers(), [&](const Provider& one) { return one.name == wanted || one.aliases.contains(wanted); });
    return found == providers().end() ? nullptr : &*found;
}

const Provider* providerOfKey(const QString& key) {
    for (const Provider& one : providers())
        for (const QString& prefix : one.keyPrefixes)
            if (key.startsWith(prefix))
                return &one;
    return nullptr;
}

QString defaultModel(const QString& provider, QStringList models, bool needsVision) {
    // Ollama also lists cloud models. Someone who chose a local provider should not get one of those by
    // default.
    static const QRegularExpression unfit("embed|whisper|[:-]cloud$");
    models.removeIf([](const QString& model) { return model.contains(unfit); });
    const Provider* known = providerNamed(provider);
    if (!known || (!needsVision && models.size() == 1))
        return models.size() == 1 ? models.first() : QString();
    models = models.filter(QRegularExpression(needsVision ? known->visionModels : known->textModels));
    // A date is no part of a version.
    const auto version = [](QString model) { return model.remove(QRegularExpression("-[0-9]{8}$")); };
    QCollator byVersion(QLocale::English);
    byVersion.setNumericMode(true);
    // Ollama's own order is the latest download first.
    if (!known->variables.isEmpty())
        std::ranges::stable_sort(
            models, [&](const QString& a, const QString& b) { return byVersion(version(b), version(a)); });
    return models.value(0);
}

} // namespace clawd
