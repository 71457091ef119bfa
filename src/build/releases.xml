<?xml version="1.0" encoding="UTF-8"?>
<!-- Completes the ImageJ folder that Maven has begun, and packs it for each platform, in Fiji's layout. -->
<project name="releases" basedir="../..">
  <property name="plugin" value="${imagej}/plugins/Likeness_-${version}.jar"/>

  <!-- Fiji has these. They travel apart, for the launcher, and for the installer to add to a plain ImageJ. -->
  <patternset id="in-fiji">
    <include name="ij-*"/>
    <include name="ij1-patcher-*"/>
    <include name="javassist-*"/>
    <include name="classgraph-*"/>
    <include name="scijava-common-*"/>
    <include name="parsington-*"/>
    <include name="imglib2-*"/>
    <include name="javacpp-*"/>
  </patternset>

  <patternset id="any-platform" excludes="*-x86_64.jar,*-arm64.jar"/>

  <!-- ONNX Runtime comes as one jar of 93 MB, with every platform's libraries and their debugging symbols. -->
  <macrodef name="onnxruntime-for">
    <attribute name="platform"/>
    <attribute name="into"/>
    <sequential>
      <local name="folder"/>
      <loadresource property="folder">
        <string value="@{platform}"/>
        <filterchain>
          <replacestring from="windows" to="win"/>
          <replacestring from="macosx" to="osx"/>
          <replacestring from="x86_64" to="x64"/>
          <replacestring from="arm64" to="aarch64"/>
        </filterchain>
      </loadresource>
      <zip destfile="@{into}/onnxruntime-${onnxruntime.version}-@{platform}.jar" level="1">
        <zipfileset src="${onnxruntime}" includes="ai/onnxruntime/native/${folder}/*" excludes="**/*.pdb"/>
      </zip>
    </sequential>
  </macrodef>

  <target name="layout">
    <pathconvert property="unrelocated" setonempty="false">
      <first>
        <zipfileset src="${plugin}" includes="**/*.class,META-INF/services/javax.*" excludes="org/likeness/**"/>
      </first>
    </pathconvert>
    <fail if="unrelocated" message="${unrelocated} could clash with another jar in Fiji. Relocate its library in pom.xml."/>

    <zip destfile="${imagej}/jars/onnxruntime-${onnxruntime.version}.jar">
      <zipfileset src="${onnxruntime}" excludes="ai/onnxruntime/native/**"/>
    </zip>
    <onnxruntime-for platform="${native.platform}" into="${imagej}/jars"/>
    <copy file="src/main/sh/likeness" todir="${imagej}"/>
    <chmod file="${imagej}/likeness" perm="+x"/>
  </target>

  <!-- Outside its platform's folder each ZIP is the same, so the four together are one update site.
       Jars are compressed already, so they are stored. -->
  <macrodef name="release">
    <attribute name="platform"/>
    <attribute name="folder"/>
    <sequential>
      <onnxruntime-for platform="@{platform}" into="${build}/natives"/>
      <zip destfile="${build}/likeness-${version}-@{folder}.zip" compress="false">
        <zipfileset file="${imagej}/likeness" filemode="755"/>
        <zipfileset prefix="plugins" file="${plugin}"/>
        <zipfileset prefix="jars" dir="${imagej}/jars">
          <patternset refid="any-platform"/>
          <patternset>
            <invert refid="in-fiji"/>
          </patternset>
        </zipfileset>
        <zipfileset prefix="jars/@{folder}" dir="${build}/natives" includes="*-@{platform}.jar"/>
        <zipfileset prefix="jars-in-fiji" dir="${imagej}/jars">
          <patternset refid="any-platform"/>
          <patternset refid="in-fiji"/>
        </zipfileset>
        <zipfileset prefix="macros/Likeness" dir="macros" erroronmissingdir="false"/>
        <zipfileset prefix="licenses/Likeness" dir="src/build/licenses"/>
        <zipfileset prefix="licenses/Likeness" file="LICENSE"/>
        <zipfileset fullpath="licenses/Likeness/face-api-MIT.txt" file="${weights}/face-api-LICENSE"/>
        <zipfileset fullpath="licenses/Likeness/faceplugin-MIT.txt" file="${weights}/faceplugin-LICENSE"/>
        <zipfileset fullpath="licenses/Likeness/onnxruntime-notices.txt" src="${onnxruntime}" includes="ThirdPartyNotices.txt"/>
        <zipfileset fullpath="Likeness-install.md" file="docs/install.md"/>
      </zip>
    </sequential>
  </macrodef>

  <target name="releases" depends="layout">
    <release platform="linux-x86_64" folder="linux64"/>
    <release platform="windows-x86_64" folder="win64"/>
    <release platform="macosx-x86_64" folder="macos64"/>
    <release platform="macosx-arm64" folder="macos-arm64"/>
  </target>
</project>
