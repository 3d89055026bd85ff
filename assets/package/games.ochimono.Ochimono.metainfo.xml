<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.ochimono.Ochimono</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>ochimono</name>
  <name xml:lang="ja">落ちもの</name>
  <summary>Stack blocks, pop balls and learn from your replays</summary>
  <summary xml:lang="ja">ブロックを積み、玉を消し、リプレイで上達する</summary>
  <description>
    <p>
      Two falling-block puzzle games in one. The first has modern, console and arcade rules that are exact to the
      frame, and Versus against a bot or a friend. The second, Drops, is a game of sliding balls and chains, with
      sixty puzzles and a new one every day.
    </p>
    <p>Send a friend a link to play online, or learn from a course of lessons and openers.</p>
    <p>Every game is kept as a replay that you can watch, take over, or have reviewed by the engine.</p>
  </description>
  <launchable type="desktop-id">games.ochimono.Ochimono.desktop</launchable>
  <provides>
    <binary>ochimono</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="3.0.0" date="2027-01-02"/>
    <release version="2.0.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
