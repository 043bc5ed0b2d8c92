#include "ui/shell/random_shape_form.h"

#include "ui/shell/form_rows.h"
#include "ui/shell/look/naming.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace triptych::ui {

RandomShapeForm::RandomShapeForm(const PuzzleKind& kind, QWidget* parent)
    : QWidget(parent), m_rows(new QFormLayout(this)), m_seed(new QLineEdit) {
    m_rows->setContentsMargins({});
    for (const RandomOption& option : kind.description().randomOptions()) {
        addOption(option);
    }
    addSeed();
    shuffle();
}

RandomShape RandomShapeForm::shape() const {
    RandomShape shape;
    for (const auto& [id, value] : m_values.asKeyValueRange()) {
        shape.insert(id, value());
    }
    return shape;
}

quint64 RandomShapeForm::seed() const {
    return m_seed->text().toULongLong();
}

void RandomShapeForm::addOption(const RandomOption& option) {
    if (option.choices.isEmpty()) {
        auto* number = new QSpinBox;
        number->setObjectName(option.id);
        number->setRange(option.minimum, option.maximum);
        number->setValue(option.usual);
        addFormRow(*m_rows, option.label, number,
                   tr("From %1 to %2").arg(option.minimum).arg(option.maximum));
        m_values.insert(option.id, [number] { return number->value(); });
    } else {
        auto* choice = new QComboBox;
        choice->setObjectName(option.id);
        choice->addItems(option.choices);
        choice->setCurrentIndex(option.usual);
        addFormRow(*m_rows, option.label, choice, option.choices.join(" · "));
        m_values.insert(option.id, [choice] { return choice->currentIndex(); });
    }
}

void RandomShapeForm::addSeed() {
    // Any nineteen digits fit in 64 bits.
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), m_seed));
    m_seed->setObjectName("seed");
    m_seed->setPlaceholderText("0");

    auto* button = new QPushButton(tr("Shuffle"));
    button->setObjectName("shuffle");
    nameControl(button, button->text(), tr("Pick another seed"));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, &RandomShapeForm::shuffle);
    addFormRow(*m_rows, tr("Seed"), m_seed, tr("The same seed gives the same puzzle on every computer"),
               button);
}

void RandomShapeForm::shuffle() {
    // Short enough to read out to a class.
    m_seed->setText(QString::number(QRandomGenerator::global()->bounded(1, 100'000)));
}

} // namespace triptych::ui
