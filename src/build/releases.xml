<?xml version="1.0" encoding="UTF-8"?>
<!-- Packs one ZIP for each platform, in Fiji's layout. Jars are compressed already, so they are stored. -->
<project name="releases" default="all" basedir="../..">
  <!-- Fiji has these. They travel apart, for the installer to add to a plain ImageJ. -->
  <patternset id="in-fiji">
    <include name="scijava-common-*"/>
    <include name="parsington-*"/>
    <include name="imglib2-*"/>
    <include name="picocli-*"/>
    <include name="ejml-*"/>
    <include name="jackson-*"/>
    <include name="commons-codec-*"/>
    <include name="commons-io-*"/>
    <include name="commons-math3-*"/>
    <include name="javacpp-*"/>
  </patternset>

  <!-- ImageJ itself, and what depends on the platform. -->
  <patternset id="not-copied">
    <exclude name="ij-*"/>
    <exclude name="ij1-patcher-*"/>
    <exclude name="javassist-*"/>
    <exclude name="classgraph-*"/>
    <exclude name="*-x86_64.jar"/>
    <exclude name="*-arm64.jar"/>
  </patternset>

  <macrodef name="release">
    <attribute name="platform"/>
    <attribute name="folder"/>
    <sequential>
      <zip destfile="${build}/likeness-${version}-@{folder}.zip" compress="false">
        <zipfileset prefix="plugins" file="${imagej}/plugins/Likeness_-${version}.jar"/>
        <zipfileset prefix="jars" dir="${imagej}/jars">
          <patternset refid="not-copied"/>
          <patternset>
            <invert refid="in-fiji"/>
          </patternset>
        </zipfileset>
        <zipfileset prefix="jars/@{folder}" dir="${build}/natives" includes="*-@{platform}.jar"/>
        <zipfileset prefix="jars-in-fiji" dir="${imagej}/jars">
          <patternset refid="not-copied"/>
          <patternset refid="in-fiji"/>
        </zipfileset>
        <zipfileset prefix="macros/Likeness" dir="macros" erroronmissingdir="false"/>
        <zipfileset prefix="licenses/Likeness" dir="src/build/licenses"/>
        <zipfileset prefix="licenses/Likeness" file="LICENSE"/>
        <zipfileset fullpath="licenses/Likeness/face-api-MIT.txt" file="${weights}/face-api-LICENSE"/>
        <zipfileset fullpath="licenses/Likeness/faceplugin-MIT.txt" file="${weights}/faceplugin-LICENSE"/>
        <zipfileset fullpath="Likeness-install.md" file="docs/install.md"/>
      </zip>
    </sequential>
  </macrodef>

  <target name="all">
    <release platform="linux-x86_64" folder="linux64"/>
    <release platform="windows-x86_64" folder="win64"/>
    <release platform="macosx-x86_64" folder="macos64"/>
    <release platform="macosx-arm64" folder="macos-arm64"/>
  </target>
</project>
