// clang-format off
#include<bits/stdc++.h>
using namespace std;
int n,m,k,p,now,fx=1,db,top;
int pai[300005],a[35][4];
char mz[35][25],s[10];
// 1~7 A  8~10 B  11 C  12 D  13~15 E  16 PASS  17 TURN  18 DOUBLE
char ka[19][8]={"","A1","A2","A5","A9","A19","A49","A99","B1","B9","B19","C2","D2","E0","E49","E99","PASS","TURN","DOUBLE"};
int v[16]={0,1,2,5,9,19,49,99,1,9,19,2,2,0,49,99};
int lei[16]={0,1,1,1,1,1,1,1,2,2,2,3,4,5,5,5};
int yxd[6]={0,2,3,1,4,5};//da: C A B D E
int yxx[6]={0,3,2,4,1,5};//xiao: D B A C E
int du(){
    scanf("%s",s);
    for(int i=1;i<=18;i++)
        if(strcmp(s,ka[i])==0) return i;
    return 0;
}
int suan(int x){
    if(lei[x]==1) return p+v[x];
    if(lei[x]==2) return p-v[x];
    if(lei[x]==3) return p*2;
    if(lei[x]==4) return floor(p/2.0);
    return v[x];
}
void xia(){
    now+=fx;
    if(now>n) now=1;
    if(now<1) now=n;
}
int zhaoda(){
    int w=0,mx=-1e9;
    for(int i=1;i<=3;i++){
        int x=a[now][i];
        if(x>15) continue;
        int t=suan(x);
        if(t>99) continue;
        if(t>mx) mx=t,w=i;
        else if(t==mx&&yxd[lei[x]]<yxd[lei[a[now][w]]]) w=i;
    }
    return w;
}
int zhaoxiao(){
    int w=0,mn=1e9;
    for(int i=1;i<=3;i++){
        int x=a[now][i];
        if(x>15) continue;
        int t=suan(x);
        if(t>99) continue;
        if(t<mn) mn=t,w=i;
        else if(t==mn&&yxx[lei[x]]<yxx[lei[a[now][w]]]) w=i;
    }
    return w;
}
int zhaojie(){
    for(int i=1;i<=3;i++) if(a[now][i]==16) return i;
    for(int i=1;i<=3;i++) if(a[now][i]==17) return i;
    for(int i=1;i<=3;i++) if(a[now][i]==18) return i;
    return 0;
}
void chu(int w){
    int x=a[now][w];
    if(x<=15) p=suan(x);
    if(x==17) fx=-fx;
    if(x==18) db=1;
    printf("%s used %s,now p=%d.\n",mz[now],ka[x],p);
    a[now][w]=pai[++top];
}
int main(){
    scanf("%d%d%d",&n,&m,&k);
    for(int i=1;i<=n;i++){
        scanf("%s",mz[i]);
        for(int j=1;j<=3;j++) a[i][j]=du();
    }
    for(int i=1;i<=k;i++) pai[i]=du();
    now=1;
    for(int r=1;r<=m;r++){
        printf("Round %d:\n",r);
        p=0;
        fx=1;
        db=0;
        while(1){
            int w;
            if(db){
                w=zhaojie();
                if(w){
                    chu(w);
                    xia();
                    continue;
                }
                w=zhaoxiao();
                if(!w) break;
                chu(w);
                db=0;
            }
            w=zhaoda();
            if(!w) w=zhaojie();
            if(!w) break;
            chu(w);
            xia();
        }
        printf("%s lost the game.\n",mz[now]);
        for(int j=1;j<=3;j++) a[now][j]=pai[++top];
    }
    return 0;
}
