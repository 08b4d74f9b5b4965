#include "recorder/identity/NameSimilarity.h"

#include "core/base/Text.h"

#include <QRegularExpression>
#include <QSet>

namespace clawd {
namespace {

// Most punctuation stays, because it tells a calculator's "+" from "+/-", and "1/x" from "1x".
QString normalized(const QString& name) {
    static const QRegularExpression filler(R"((?<=\p{L})[-'’_](?=\p{L})|\s+|[*:]\s*$|^\*)");
    const QString spoken = spokenForm(name);
    return spoken.size() <= 3 ? spoken : spokenForm(QString(spoken).remove(filler));
}

QSet<QString> wordSet(const QString& name) {
    // A count or a shortcut in brackets is a mere remark, as a unit is not.
    static const QRegularExpression remark(
        R"((?<=\S)\s*\(([^()]*[\d+][^()]*|optional|required|.)\)[\s:]*$|(?<=\p{L})[-'’](?=\p{L}))");
    const QStringList words = wordsOf(QString(name).remove(remark));
    return {words.begin(), words.end()};
}

const QSet<QString> fillers{"your", "my", "the", "a", "enter", "please", "full", "complete", "whole"};

bool isTypo(const QString& a, const QString& b) {
    const QString one = normalized(a);
    const QString other = normalized(b);
    return one.size() >= 5 && one.size() < 80 && one.left(2) == other.left(2) &&
           editDistance(one, other) <= 1 + one.size() / 16;
}

} // namespace

bool isSameName(const QString& a, const QString& b) {
    // Case tells keys such as "e" and "E" apart.
    if (a == b || a.size() == 1 || b.size() == 1)
        return a == b;
    return normalized(a) == normalized(b);
}

bool isSameButForNumbers(const QString& a, const QString& b) {
    static const QRegularExpression number(R"(-?[0-9]+([.,:][0-9]+)*)");
    return isSameName(QString(a).replace(number, "0"), QString(b).replace(number, "0"));
}

bool areAlike(const QString& a, const QString& b) {
    return isSameName(a, b) || wordSet(a).intersects(wordSet(b)) || isTypo(a, b);
}

bool contradicts(const QString& a, const QString& b) {
    static const QStringList meaningChanging =
        QString("no not dont never without undo cancel as and all every other others new copy "
                "on off in out up down left right first last middle next previous back forward min max from to "
                "old confirm repeat "
                "start stop play pause resume open close show hide add remove delete discard enable disable "
                "accept decline reject "
                "allow block more less expand collapse yes import export upload download permanently forever "
                "billing shipping "
                "nicht kein ohne alle und unter non pas sans tout tous et sous sin todo todos")
            .split(' ');
    const QSet<QString> one = wordSet(a);
    const QSet<QString> other = wordSet(b);
    const QSet<QString> differing = (one | other) - (one & other);
    return std::ranges::any_of(differing, [&](const QString& word) {
        return meaningChanging.contains(word) ||
               std::ranges::any_of(word, [](QChar character) { return character.isDigit(); }) ||
               std::ranges::any_of(std::array{"un", "de", "dis"},
                                   [&](const char* prefix) { return differing.contains(prefix + word); });
    });
}

bool isRewording(const QString& recorded, const QString& now, bool isField) {
    const QSet<QString> one = wordSet(recorded);
    const QSet<QString> other = wordSet(now);
    static const QRegularExpression unit(R"([(\[]([^()\d\s]{1,6})[)\]][\s:]*\z)");
    if (const auto then = unit.match(recorded), later = unit.match(now);
        then.hasMatch() && later.hasMatch() && then.captured(1) != later.captured(1))
        return false;
    // A file or an address with another name is another one.
    static const QRegularExpression fileOrAddress(R"(\w[.@/]\w)");
    if (one.isEmpty() || other.isEmpty() || contradicts(recorded, now) ||
        (one != other && (recorded.contains(fileOrAddress) || now.contains(fileOrAddress)) && !isField))
        return false;
    if (one == other || isTypo(recorded, now))
        return true;
    const bool onlyGrewOrShrank =
        (one.contains(other) || other.contains(one)) && std::abs(one.size() - other.size()) <= 2;
    if (!isField)
        return onlyGrewOrShrank && wordsOf(recorded).first() == wordsOf(now).first();
    // "Work phone" is not "Home phone", but "Your phone" may be either.
    return onlyGrewOrShrank || (!(one - fillers).isEmpty() && one - fillers == other - fillers);
}

bool surelyMeansTheSame(const QString& recorded, const QString& now, const QString& subject) {
    static const QStringList emphases = QString("this it now here changes jetzt maintenant ahora").split(' ');
    const QStringList subjects = wordsOf(subject);
    const auto addsNothing = [&](const QString& word) {
        return fillers.contains(word) || emphases.contains(word) || subjects.contains(word) ||
               subjects.contains(word + 's');
    };
    const QSet<QString> one = wordSet(recorded);
    const QSet<QString> other = wordSet(now);
    return isTypo(recorded, now) || std::ranges::all_of((one | other) - (one & other), addsNothing);
}

} // namespace clawd
