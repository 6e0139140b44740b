<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-piskvork-psq">
    <comment>Gomoku game</comment>
    <comment xml:lang="ru">Партия в гомоку</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
  </mime-type>
</mime-info>
