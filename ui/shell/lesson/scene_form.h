#pragma once

#include "ui/document/lesson.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace triptych::ui {

class WindowModel;

/// The Lesson page of the panel: the present scene's words in either language, its steps and its speed.
class SceneForm : public QWidget {
    Q_OBJECT

public:
    /// `commands` make up the menu of its Scene button.
    SceneForm(WindowModel& model, const QList<QAction*>& commands);

    /// Gives the keyboard to the field that a new scene most needs.
    void startWriting();

private:
    [[nodiscard]] QPlainTextEdit* addWords(const QString& name, Caption LessonScene::* words);
    [[nodiscard]] QWidget* makeSteps();
    [[nodiscard]] Language language() const;
    void translate();
    void follow();
    void followSteps(const LessonScene& scene);
    void change(const std::function<void(LessonScene&)>& alter);
    void readSteps();
    void readCode();

    WindowModel& m_model;
    QPushButton* m_commands;
    QComboBox* m_language;
    QLineEdit* m_title;
    QPlainTextEdit* m_caption;
    QPlainTextEdit* m_text;
    QLabel* m_notesLabel;
    QPlainTextEdit* m_notes;
    QPlainTextEdit* m_code;
    QComboBox* m_codeLanguage;
    QLineEdit* m_first;
    QLineEdit* m_last;
    QCheckBox* m_playsOn;
    QDoubleSpinBox* m_speed;
    QWidget* m_steps;
    bool m_following = false;
};

} // namespace triptych::ui
