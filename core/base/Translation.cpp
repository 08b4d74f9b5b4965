#include "core/base/Translation.h"

#include <QCache>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <array>
#include <map>
#include <mutex>
#include <optional>

namespace clawd {
namespace {

// A text that is longer, or takes more tries, stays English.
constexpr qsizetype longestTranslatedText = 20'000;
constexpr int mostTranslationTries = 20'000;
constexpr int deepestTranslation = 100;
// A template with this much text of its own does not fit by chance.
constexpr qsizetype distinctiveLength = 20;

// An entry of the catalogue. Its English is pieces[0], slots[0], pieces[1] and so on.
struct MessageTemplate {
    struct Slot {
        int number;
        bool isQuoted;   // Takes one text in quotes, and nothing else.
        bool isVerbatim; // Takes outside text without quotes, such as a command or a path.
    };

    QStringList pieces;
    QList<Slot> slots;
    QString translation;
    qsizetype ownLength = 0;
};

// The number of the placeholder at that position, or 0.
int placeholderAt(const QString& text, qsizetype at) {
    return text[at] == '%' && at + 1 < text.size() ? std::max(0, text[at + 1].digitValue()) : 0;
}

// `kinds` is the entry's comment, such as "quoted %1, verbatim %2".
MessageTemplate messageTemplateOf(const QString& source, const QString& kinds, const QString& translation) {
    MessageTemplate entry{{QString()}, {}, translation};
    for (qsizetype at = 0; at < source.size(); ++at) {
        if (const int number = placeholderAt(source, at)) {
            const QString name = source.mid(at++, 2);
            entry.slots.append({number, kinds.contains("quoted " + name), kinds.contains("verbatim " + name)});
            entry.pieces << QString();
        } else {
            entry.pieces.last() += source[at];
            ++entry.ownLength;
        }
    }
    return entry;
}

// The most specific come first: those that begin with words of their own, and then the longest.
QList<MessageTemplate> messageTemplatesIn(const QByteArray& catalogue) {
    QList<MessageTemplate> entries;
    QString source;
    QString kinds;
    for (QXmlStreamReader xml(catalogue); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"source") {
            source = xml.readElementText();
            kinds.clear();
        } else if (xml.name() == u"comment") {
            kinds = xml.readElementText();
        } else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type")) {
            entries << messageTemplateOf(source, kinds, xml.readElementText());
        }
    }
    entries.removeIf([](const auto& entry) { return entry.ownLength == 0 || entry.translation.isEmpty(); });
    std::ranges::stable_sort(entries, std::greater(), [](const MessageTemplate& entry) {
        // An ending such as ": no" belongs to the whole sentence, and not to its last value.
        return std::pair(!entry.pieces.first().isEmpty() || entry.pieces.last().startsWith(": "),
                         entry.ownLength);
    });
    return entries;
}

// Translates one text. Of the ways to read it as templates, it takes the one that leaves the least English.
class MessageMatcher {
public:
    MessageMatcher(const QString& text, const QList<MessageTemplate>& entries) : m_text(text), m_bare(text) {
        for (qsizetype at = 0; at < text.size(); ++at) {
            const bool isEscape = m_isQuoteOpen && text[at] == '\\' && at + 1 < text.size();
            if (m_isQuoteOpen)
                m_bare[at] = hidden;
            if (isEscape)
                m_bare[++at] = hidden;
            else if (text[at] == '"')
                m_isQuoteOpen = !m_isQuoteOpen;
        }
        for (const MessageTemplate& entry : entries)
            if (std::ranges::all_of(entry.pieces, [&](const QString& piece) { return text.contains(piece); }))
                m_entries << &entry;
    }

    QString translation() {
        // With a stray quote, there is no telling what is quoted.
        if (m_isQuoteOpen)
            return m_text;
        const QString whole = read(0, m_text.size()).text;
        return m_tries > mostTranslationTries ? m_text : whole;
    }

private:
    static constexpr char16_t hidden = u'\uffff';

    struct Reading {
        QString text;
        qsizetype english = 0; // How many characters of it stayed English.
        bool isMatched = true;
    };
    using Values = std::array<QString, 10>;

    QStringView bare(qsizetype from, qsizetype to) const { return QStringView(m_bare).sliced(from, to - from); }

    bool hasPieceAt(const QString& piece, qsizetype at) const {
        return piece.isEmpty() || (m_bare[at] != hidden && QStringView(m_text).sliced(at).startsWith(piece));
    }

    // The position of the next space or newline that parts two sentences, or `to`.
    qsizetype sentenceEnd(qsizetype from, qsizetype to) const {
        for (qsizetype at = from; at < to; ++at)
            if (m_bare[at] == '\n' || (at > from && m_bare[at] == ' ' && m_bare[at - 1] == '.'))
                return at;
        return to;
    }

    // Labels, numbers and keys, such as `Button "Save"`, are the same in every language.
    bool isProse(qsizetype from, qsizetype to) const {
        static const QRegularExpression prose(
            "(?:^| )(?!(?:ctrl|alt|shift|super)\\b)[a-z']{2,}[.,;:]?(?: |$)|: ");
        return bare(from, to).toString().contains(prose);
    }

    Reading read(qsizetype from, qsizetype to) {
        if (const auto known = m_readings.find({from, to}); known != m_readings.end())
            return known->second;
        if (++m_depth > deepestTranslation)
            m_tries = mostTranslationTries + 1;
        Reading best = m_tries > mostTranslationTries ? Reading() : bestReading(from, to);
        --m_depth;
        return m_readings[{from, to}] = std::move(best);
    }

    Reading bestReading(qsizetype from, qsizetype to) {
        Reading best{m_text.sliced(from, to - from), isProse(from, to) ? to - from : 0, false};
        const auto consider = [&](const Reading& other) {
            if (!best.isMatched || other.english < best.english)
                best = other;
        };
        for (const MessageTemplate* entry : std::as_const(m_entries)) {
            const QString& head = entry->pieces.first();
            const QString& tail = entry->pieces.last();
            if (entry->ownLength > to - from || !hasPieceAt(head, from) || !hasPieceAt(tail, to - tail.size()))
                continue;
            Values values;
            if (const auto english = fill(*entry, 0, from + head.size(), to, values))
                consider({filled(entry->translation, values), *english});
            if (best.isMatched && best.english == 0)
                return best;
        }
        // An entry may be several sentences, so each place between two is tried.
        for (qsizetype end = sentenceEnd(from, to); end < to && ++m_tries <= mostTranslationTries;
             end = sentenceEnd(end + 1, to)) {
            const Reading first = read(from, end);
            const Reading rest = read(end + 1, to);
            if (first.isMatched || rest.isMatched)
                consider({first.text + m_text[end] + rest.text, first.english + rest.english});
            if (best.isMatched && best.english == 0)
                break;
        }
        return best;
    }

    // Fits the slots from `index` on to that part of the text. Returns how much stays English, if they fit.
    std::optional<qsizetype> fill(const MessageTemplate& entry, qsizetype index, qsizetype from, qsizetype to,
                                  Values& values) {
        if (index == entry.slots.size())
            return from == to ? std::optional<qsizetype>(0) : std::nullopt;
        const QString& next = entry.pieces[index + 1];
        const qsizetype last = to - next.size();
        std::optional<qsizetype> least;
        for (qsizetype end = index + 1 == entry.slots.size() ? std::max(last, from + 1) : from + 1;
             end <= last && least != 0 && m_tries <= mostTranslationTries; ++end) {
            if (!hasPieceAt(next, end))
                continue;
            ++m_tries;
            const std::optional<Reading> value = valueFor(entry, index, from, end);
            Values others = values;
            const auto rest = value ? fill(entry, index + 1, end + next.size(), to, others) : std::nullopt;
            if (rest && (!least || value->english + *rest < *least)) {
                least = value->english + *rest;
                values = others;
                values.at(entry.slots[index].number) = value->text;
            }
        }
        return least;
    }

    std::optional<Reading> valueFor(const MessageTemplate& entry, qsizetype index, qsizetype from,
                                    qsizetype to) {
        const MessageTemplate::Slot& slot = entry.slots[index];
        const QStringView text = bare(from, to);
        if (slot.isQuoted && (text[0] != '"' || text.count(hidden) != text.size() - 1))
            return std::nullopt;
        const bool isDetail = entry.pieces[index].endsWith(": ");
        const bool isAtEnd = index + 1 == entry.slots.size() && entry.pieces.last().isEmpty();
        const bool endsSentence =
            isAtEnd && text.endsWith('.') && !text.endsWith(u" .") && !text.endsWith(u"..");
        const bool hasSentences = endsSentence || sentenceEnd(from, to) < to;
        if (slot.isQuoted || slot.isVerbatim) {
            // A command at the end may hold dots. With a colon it is rather a field, such as `Open sum: "5"`.
            const bool fits = !(isAtEnd ? endsSentence : hasSentences) && !text.contains(u": ");
            return fits ? std::optional(Reading{m_text.sliced(from, to - from)}) : std::nullopt;
        }
        // Only what follows a colon can be sentences of its own.
        if (hasSentences && !isDetail)
            return std::nullopt;
        Reading value = read(from, to);
        const bool isUnknown = value.english > 0 && !value.isMatched;
        if (hasSentences && !isAtEnd && (value.english > 0 || !value.isMatched))
            return std::nullopt;
        if (isUnknown && !isDetail && entry.ownLength < distinctiveLength)
            return std::nullopt;
        return value;
    }

    // In one pass, since a value may hold "%2" itself.
    static QString filled(const QString& translation, const Values& values) {
        QString text;
        for (qsizetype at = 0; at < translation.size(); ++at) {
            const int number = placeholderAt(translation, at);
            text += number > 0 ? values.at(number) : QString(translation[at]);
            at += number > 0 ? 1 : 0;
        }
        return text;
    }

    const QString m_text;
    QString m_bare; // The text, with all of each quotation hidden but its opening quote.
    bool m_isQuoteOpen = false;
    QList<const MessageTemplate*> m_entries; // Those whose words occur in the text.
    std::map<std::pair<qsizetype, qsizetype>, Reading> m_readings;
    int m_tries = 0;
    int m_depth = 0;
};

struct CoreCatalogue {
    std::mutex mutex;
    QList<MessageTemplate> entries;
    QCache<QString, QString> recent{500'000}; // In characters. A list asks for its rows at every repaint.
};

CoreCatalogue& coreCatalogue() {
    static CoreCatalogue catalogue;
    return catalogue;
}

} // namespace

void setCoreCatalogue(const QByteArray& catalogue) {
    CoreCatalogue& current = coreCatalogue();
    const std::scoped_lock lock(current.mutex);
    current.entries = messageTemplatesIn(catalogue);
    current.recent.clear();
}

QString translated(const QString& english) {
    CoreCatalogue& current = coreCatalogue();
    const std::scoped_lock lock(current.mutex);
    if (current.entries.isEmpty() || english.isEmpty() || english.size() > longestTranslatedText)
        return english;
    if (const QString* known = current.recent.object(english))
        return *known;
    QString text = MessageMatcher(english, current.entries).translation();
    current.recent.insert(english, new QString(text), english.size() + text.size());
    return text;
}

} // namespace clawd
