"""After an import or a publish, the bot asks itself its own answers' questions and compares their figures."""
