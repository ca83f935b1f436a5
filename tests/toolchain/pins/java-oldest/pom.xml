<project xmlns="http://maven.apache.org/POM/4.0.0">
    <modelVersion>4.0.0</modelVersion>
    <groupId>sdkgen.test</groupId>
    <artifactId>pins</artifactId>
    <version>1</version>
    <dependencies>
        <dependency>
            <groupId>com.pulumi</groupId>
            <artifactId>pulumi</artifactId>
            <version>1.0.0</version>
        </dependency>
    </dependencies>
</project>
