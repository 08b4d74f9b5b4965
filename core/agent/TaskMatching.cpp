#include "core/agent/TaskMatching.h"

#include "core/agent/TaskWords.h"

#include <QRegularExpression>

namespace clawd {

namespace {

using Words = QList<Word>;
using Texts = QMap<QString, QString>;

bool isFiller(const Word& word) {
    // A capital A may be a column or a drive.
    return word.isOneOf({"a", "an", "the", "and", "then", "please"}) && (word.text != "A" || word.from == 0);
}

bool isSameWord(const Word& a, const Word& b) {
    static const QRegularExpression exact("[/~@]");
    static const QStringList opening{"open", "launch", "start"};
    if (a.isQuoted || b.isQuoted || a.text.contains(exact))
        return a.text == b.text;
    return a.text.compare(b.text, Qt::CaseInsensitive) == 0 || (a.isOneOf(opening) && b.isOneOf(opening));
}

// Without quotes, "Mary" may stand for "Ada" and "b.txt" for "a.txt", but other words may describe a text.
bool isOfSameShape(const QString& recorded, const QString& given) {
    static const QRegularExpression vague(
        R"(\b(And|Then|It|This|That|The|My|Me|If|Not|In|Into|On|To|(Some|Any|No|Every)(one|body|thing|where|time|day)?|None|Now|Twice|Today|Tomorrow)\b)");
    static const std::array shapes{
        QRegularExpression(R"(\A-?[0-9]+([.,][0-9]+)?\z)"), QRegularExpression(R"(\A[^\s@]+@[^\s@]+\z)"),
        QRegularExpression(R"(\Ahttps?://\S+\z)"), QRegularExpression(R"(\A[~/]\S*[^\s/]\z)"),
        QRegularExpression(R"(\A[\w-]+\.[a-z]\w{0,4}\z)"),
        // Groups of digits, as in a phone number.
        QRegularExpression(R"(\A\+?[0-9]+([ -][0-9]+)+\z)"),
        // A code such as Q3-2026, and a name such as O'Brien or McKay.
        QRegularExpression(R"(\A(?=.*[0-9])\p{Lu}[\p{Lu}0-9]*([-/_][\p{Lu}0-9]+)*\z)"),
        QRegularExpression(R"(\A((\p{Lu}['’]|Ma?c)?\p{Lu}\p{Ll}+([ -](?!\z)|\z)){1,3}\z)")};
    return given == recorded ||
           (!given.contains(vague) && std::ranges::any_of(shapes, [&](const QRegularExpression& shape) {
               return recorded.contains(shape) && given.contains(shape);
           }));
}

class Matcher {
public:
    Matcher(const QString& task, const Recording& recording) : m_task(task), m_recording(recording) {}

    std::optional<Texts> byPattern(Words pattern, Words words, const Texts& found = {}) const {
        while (!pattern.isEmpty() && isFiller(pattern.first()))
            pattern.removeFirst();
        if (words.isEmpty())
            return pattern.isEmpty() ? std::optional(found) : std::nullopt;
        const Word next = pattern.value(0);
        const Parameter* slot = next.text.startsWith('{') && next.text.endsWith('}')
                                    ? m_recording.parameter(next.text.mid(1).chopped(1))
                                    : nullptr;
        for (qsizetype count = 1; slot && count <= words.size(); ++count) {
            const QString text = spanOf(m_task, words.first(count));
            // A secret's shape is not stored.
            const bool fits =
                (count == 1 && (words.first().isQuoted || slot->secret)) || isOfSameShape(slot->fallback, text);
            Texts more = found;
            more[slot->name] = text;
            if (auto all = fits && found.value(slot->name, text) == text
                               ? byPattern(pattern.mid(1), words.mid(count), more)
                               : std::nullopt)
                return all;
        }
        if (isFiller(words.first()))
            return byPattern(pattern, words.mid(1), found);
        return !slot && !pattern.isEmpty() && isSameWord(next, words.first())
                   ? byPattern(pattern.mid(1), words.mid(1), found)
                   : std::nullopt;
    }

    // [replay] NAME [in APP] [with PARAMETER "text"...]
    std::optional<Texts> byName(Words words, const GuideFile& file) const {
        Texts found;
        while (words.size() > 3 && words.last().isQuoted) {
            const Word& label = words[words.size() - 2];
            if (!m_recording.parameter(parameterNameFor(label.text)))
                return std::nullopt;
            found[parameterNameFor(label.text)] = words.last().text;
            words.resize(words.size() - 2);
            if (words.last().isOneOf({"with", "and"}))
                words.removeLast();
        }
        // The user has never seen the texts of a recording that came with the program.
        if (words.isEmpty() || (file.builtIn && found.size() < m_recording.parameters.size()))
            return std::nullopt;
        if (words.size() == 2 && words.last().isQuoted && words.first().isOneOf({"run", "replay"}))
            words = words.first(1) + wordsOfTask(words.last().text);
        for (const QString verb : {"", "run ", "replay "})
            for (const QString& place : QStringList{"", " in " + file.key, " in " + file.guide->title()})
                if (byPattern(wordsOfTask(verb + m_recording.name + place), words))
                    return found;
        return std::nullopt;
    }

private:
    const QString& m_task;
    const Recording& m_recording;
};

} // namespace

std::optional<TaskMatch> matchTask(const QString& task, const QList<GuideFile>& guides) {
    const Words words = wordsOfTask(task);
    QList<TaskMatch> matches;
    for (const GuideFile& file : guides) {
        for (const QString& name : file.guide ? file.guide->recordingNames() : QStringList()) {
            const Recording recording = file.guide->recording(name).valueOr({});
            const Matcher matcher(task, recording);
            auto texts = recording.task.isEmpty() ? matcher.byName(words, file)
                                                  : matcher.byPattern(wordsOfTask(recording.task), words);
            for (const QString& wording : recording.wordings)
                texts = texts ? texts : matcher.byPattern(wordsOfTask(wording), words);
            if (texts && !recording.steps.isEmpty() && !words.isEmpty())
                matches << TaskMatch{file.key, recording, *texts};
        }
    }
    return matches.size() == 1 ? std::optional(matches.first()) : std::nullopt;
}

QString patternOf(const QString& task, const Texts& texts) {
    const Words words = wordsOfTask(task);
    QStringList names = texts.keys();
    std::ranges::stable_sort(names, std::greater(), [&](const QString& name) { return texts[name].size(); });
    QString pattern = task;
    QList<std::pair<qsizetype, qsizetype>> taken;
    QMap<qsizetype, std::pair<qsizetype, QString>> places;
    for (const QString& name : std::as_const(names)) {
        QList<std::pair<qsizetype, qsizetype>> spans;
        for (qsizetype first = 0; first < words.size(); ++first)
            for (qsizetype last = first;
                 last < words.size() && words[last].from - words[first].from <= texts[name].size(); ++last)
                if (spanOf(task, words.mid(first, last - first + 1)) == texts[name] &&
                    std::ranges::none_of(taken, [&](const auto& span) {
                        return span.first < words[last].to && words[first].from < span.second;
                    }))
                    spans.append({words[first].from, words[last].to});
        // Where a text stands twice, or was typed twice, nothing says which is which.
        if (spans.size() == 1 && texts.keys(texts[name]).size() == 1)
            places[spans.first().first] = {spans.first().second, name};
        taken += spans;
    }
    for (auto place = places.end(); place != places.begin();) {
        --place;
        pattern.replace(place.key(), place->first - place.key(), '{' + place->second + '}');
    }
    // A stray quotation mark may pair up differently now.
    const auto isPlace = [&](const Word& word) {
        return !word.isQuoted && texts.contains(word.text.mid(1, word.text.size() - 2));
    };
    return std::ranges::count_if(wordsOfTask(pattern), isPlace) >= places.size() ? pattern : task;
}

} // namespace clawd
