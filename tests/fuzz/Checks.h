#pragma once

#include <QByteArrayList>
#include <QMap>

#include <stdexcept>

// What must hold of each of our parsers, whatever the input. A check throws if it does not.
namespace clawd::fuzz {

void checkChord(const QByteArray& input);
void checkTags(const QByteArray& input);
void checkGuide(const QByteArray& input);
void checkFlowFile(const QByteArray& input);
void checkSheet(const QByteArray& input);
void checkTemplate(const QByteArray& input);
void checkMcp(const QByteArray& input);
void checkArgumentsOf(const QByteArray& input);

using Check = void (*)(const QByteArray&);
const QMap<QString, Check>& checks();

// From seeds/NAME.txt, where an empty line parts them. Inputs that once failed are kept there.
QByteArrayList seedsOf(const QString& name);

inline void insist(bool holds, const char* property) {
    if (!holds)
        throw std::logic_error(property);
}

} // namespace clawd::fuzz
