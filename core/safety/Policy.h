#pragma once

#include "core/model/Effect.h"
#include "core/ports/reading/SystemConventions.h"
#include "core/safety/RiskWords.h"
#include "core/safety/Settings.h"
#include "core/safety/Target.h"

namespace clawd {

enum class RiskTier { Auto, Preview, Confirm, Blocked };
QString tierName(RiskTier tier);

struct Verdict {
    RiskTier tier = RiskTier::Auto;
    QString reason;  // A sentence.
    QString control; // The label that an "always allow" rule is saved under.
    QString risk;    // As RiskWords names it, where a label or a question said so.
    ScreenRect bounds;
    bool answersQuestion = false; // It is the yes to a dialog that asks about that risk.
    bool fitsAnyRisk = false;     // The dialog only warns that there is no way back.
    QString question;             // Of the dialog that the control is in.

    // Whether this is the application's own "Are you sure?" for an action with that risk.
    bool confirms(const QString& approvedRisk) const {
        return answersQuestion && (fitsAnyRisk || risk == approvedRisk);
    }
};

// Pure functions of the effect and what was observed. Nothing that the caller says about it counts.
class Policy {
public:
    struct OwnProgram {
        QString program;    // Our executable.
        QString dataFolder; // Our settings and token.
        KeyChord stopKey;
    };
    Policy(RiskWords words, OwnProgram own, SystemConventions conventions)
        : m_words(std::move(words)), m_own(std::move(own)), m_conventions(std::move(conventions)) {}
    // For this program, as the person has set it.
    static Policy from(const Settings& settings, const SystemConventions& conventions);

    Verdict judge(const Effect& effect, const Target& target) const;
    // Needs no target: these are refused wherever they would go.
    bool isBlocked(const KeyChord& chord) const;

    // How much of the text can be judged now. After a key that may move the focus or press something, the
    // rest must be judged on a new observation.
    static qsizetype judgeableLength(const QString& text, const Target& target);
    // The elements whose key bindings matter to a judgement of keys.
    QList<const Node*> riskyControls(const Target& target) const;
    // Enter in a field, as a press of the button beside it.
    Verdict judgeEnterBeside(const Node& field, const Node& button) const;

private:
    QString riskOfControl(const Node& node, const QString& label) const;
    Verdict judgeControl(const Node& node, const Target& target) const;
    Verdict judgeAny(const QList<const Node*>& nodes, const Target& target) const;
    // A ticked box in the dialog that asks the button's question, such as "Also erase all invoices".
    const Node* riskyOptionBeside(const Node& button, const Target& target) const;
    Verdict judgeClick(const Click& click, const Target& target) const;
    Verdict judgeDrag(const Drag& drag, const Target& target) const;
    Verdict judgeText(const TypeText& typing, const Target& target) const;
    Verdict judgeKey(const KeyChord& chord, const Target& target) const;
    Verdict judgeActivation(const KeyChord& chord, const Target& target) const;
    Verdict judgeBinding(const KeyChord& chord, const Target& target) const;
    Verdict judgeLaunch(const Application& application) const;

    RiskWords m_words;
    OwnProgram m_own;
    SystemConventions m_conventions;
};

} // namespace clawd
