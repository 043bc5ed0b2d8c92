#include "ui/shell/dialogs/random_shape_fields.h"

#include "ui/shell/look/naming.h"
#include "ui/shell/look/widgets.h"

#include <QRandomGenerator>

namespace triptych::ui {

RandomShapeFields::RandomShapeFields(Form& form, const PuzzleKind& kind)
    : m_seed(named("seed", new QLineEdit)) {
    for (const RandomOption& option : kind.description().randomOptions()) {
        if (option.choices.isEmpty()) {
            QSpinBox* number = newSpinBox(option.id, option.minimum, option.maximum, option.usual);
            form.addRow(option.label, number, tr("From %1 to %2").arg(option.minimum).arg(option.maximum));
            m_options[option.id] = [number] { return number->value(); };
        } else {
            m_options[option.id] = form.addChoice(option.id, option.label, option.choices.join(" · "),
                                                  option.choices, option.usual);
        }
    }
    // Any nineteen digits fit in 64 bits.
    restrictInput(m_seed, "[0-9]{0,19}");
    m_seed->setPlaceholderText("0");
    auto* shuffle = named("shuffle", new QPushButton);
    labelButton(shuffle, tr("Shuffle"), tr("Pick another seed"));
    shuffle->setAutoDefault(false);
    QObject::connect(shuffle, &QPushButton::clicked, m_seed, [seed = m_seed] {
        // Short enough to read out to a class.
        seed->setText(QString::number(QRandomGenerator::global()->bounded(1, 100'000)));
    });
    shuffle->click();
    form.addRow(tr("Seed"), m_seed, tr("The same seed gives the same puzzle on every computer"), shuffle);
}

RandomShape RandomShapeFields::shape() const {
    RandomShape shape;
    for (const auto& [id, value] : m_options.asKeyValueRange()) {
        shape.insert(id, value());
    }
    return shape;
}

quint64 RandomShapeFields::seed() const {
    return m_seed->text().toULongLong();
}

} // namespace triptych::ui
