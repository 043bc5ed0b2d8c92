#include "ui/shell/look/naming.h"

#include <QAbstractButton>
#include <QEvent>
#include <QTextDocument>

namespace triptych::ui {

namespace {

class LanguageWatch final : public QObject {
public:
    LanguageWatch(QWidget* widget, std::function<void()> translate)
        : QObject(widget), m_translate(std::move(translate)) {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange) {
            m_translate();
        }
        return false;
    }

private:
    std::function<void()> m_translate;
};

} // namespace

void keepTranslated(QWidget* widget, std::function<void()> translate) {
    translate();
    new LanguageWatch(widget, std::move(translate));
}

void nameControl(QWidget* control, const QString& name, const QString& toolTip) {
    control->setAccessibleName(name);
    control->setToolTip(toolTip);
}

void labelButton(QAbstractButton* button, const QString& text, const QString& toolTip) {
    button->setText(text);
    nameControl(button, QString(text).remove(u'&'), toolTip);
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace triptych::ui
