# More ways to ask for the facts in ../facts.yaml.
facts:
  THANKS:
    examples: |
      it works now, thx
      sorted, thank you
      found it, thanks
      all good now, cheers
      that did the trick, thanks
      got it working, ty
      заработало, спасибо
      всё получилось, благодарю
      разобрался, спс
      нашла, спасибо большое
      вопрос решён, спасибо
